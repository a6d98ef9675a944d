pragma solidity ^0.8.20;

interface IAsset {
    function transferFrom(address from, address to, uint256 id) external;
    function safeTransferFrom(address from, address to, uint256 id) external;
}

contract RentalEscrow {
    struct Rental { address lender; address renter; IAsset asset; uint256 id; uint96 daily; uint96 collateral; uint40 until; }
    mapping(uint256 => Rental) public rentals;
    mapping(uint256 => uint256) public rentHeld;
    mapping(address => uint256) public wallet;
    mapping(address => uint256) public promo;
    uint256 public total;
    address public immutable admin = msg.sender;
    error Denied();
    error EthFailed();
    function _eth(address to, uint256 amt) internal {
        if (amt == 0) return;
        (bool ok,) = to.call{value: amt}("");
        if (!ok) revert EthFailed();
    }
    function grantPromo(address to) external payable {
        promo[to] += msg.value;
    }
    function offer(IAsset asset, uint256 id, uint96 daily, uint96 collateral) external {
        rentals[++total] = Rental(msg.sender, address(0), asset, id, daily, collateral, 0);
        asset.transferFrom(msg.sender, address(this), id);
    }
    function rent(uint256 n, uint16 dayCount) external payable {
        Rental storage r = rentals[n];
        if (r.renter != address(0) || r.lender == address(0)) revert Denied();
        uint256 fee = uint256(r.daily) * dayCount;
        uint256 discount = promo[msg.sender] < fee ? promo[msg.sender] : fee;
        uint256 left = promo[msg.sender] - discount;
        require(msg.value == fee - discount + r.collateral);
        r.renter = msg.sender;
        r.until = uint40(block.timestamp + uint256(dayCount) * 1 days);
        rentHeld[n] = fee;
        promo[msg.sender] = left; // fix: reentrancy rent
        r.asset.safeTransferFrom(address(this), msg.sender, r.id);
        promo[msg.sender] = left; // bug: reentrancy rent
    }
    function prolong(uint256 n, uint256 dayCount) external payable {
        Rental storage r = rentals[n];
        if (r.renter != msg.sender) revert Denied();
        if (dayCount > 365) revert Denied(); // fix: arithmetic prolong
        require(msg.value == r.daily * uint256(uint16(dayCount)));
        r.until += uint40(dayCount * 1 days);
        rentHeld[n] += msg.value;
    }
    function giveBack(uint256 n) external {
        Rental memory r = rentals[n];
        if (r.renter != msg.sender || block.timestamp > r.until) revert Denied();
        uint256 fee = rentHeld[n];
        rentals[n].renter = address(0);
        rentHeld[n] = 0;
        wallet[r.lender] += fee; // fix: denial-of-service giveBack
        r.asset.transferFrom(msg.sender, address(this), r.id);
        _eth(r.lender, fee); // bug: denial-of-service giveBack
        _eth(msg.sender, r.collateral);
    }
    function seize(uint256 n) external {
        Rental memory r = rentals[n];
        if (r.lender != msg.sender || r.renter == address(0) || block.timestamp <= r.until) revert Denied();
        uint256 due = r.collateral + rentHeld[n];
        delete rentals[n]; // fix: reentrancy seize
        _eth(msg.sender, due);
        delete rentals[n]; // bug: reentrancy seize
    }
    function unlist(uint256[] calldata ns) external {
        for (uint256 i; i < ns.length; i++) {
            Rental memory r = rentals[ns[i]];
            if (r.lender != msg.sender || r.renter != address(0)) revert Denied();
            delete rentals[ns[i]];
            r.asset.safeTransferFrom(address(this), msg.sender, r.id);
        }
    }
    function payOut(address who) external {
        uint256 amt = wallet[who];
        wallet[who] = 0;
        _eth(who, amt);
    }
    function sweepPromo(address from) external {
        if (msg.sender != admin) revert Denied();
        _eth(admin, promo[from]);
        promo[from] = 0;
    }
}
