pragma solidity ^0.8.20;

interface ICollection {
    function safeTransferFrom(address from, address to, uint256 id) external;
    function transferFrom(address from, address to, uint256 id) external;
}

contract FloorPool {
    ICollection public immutable nft;
    address public immutable curator;
    uint128 public spot;
    uint128 public delta;
    uint256 public swapFee = 0.002 ether;
    mapping(uint256 => bool) public inPool;
    mapping(address => uint256) public credit;
    mapping(address => uint256) public vouchers;
    mapping(uint256 => address) public reservedBy;
    bool private entered;
    modifier lock() {
        require(!entered);
        entered = true;
        _;
        entered = false;
    }
    constructor(ICollection _nft, uint128 _spot, uint128 _delta) payable {
        nft = _nft;
        curator = msg.sender;
        spot = _spot;
        delta = _delta;
    }
    function _take(uint256 id) private {
        require(inPool[id]);
        inPool[id] = false;
        nft.safeTransferFrom(address(this), msg.sender, id);
    }
    function _put(uint256 id) private {
        nft.transferFrom(msg.sender, address(this), id);
        inPool[id] = true;
    }
    function _stepUp(uint256 n) private returns (uint256 cost) {
        for (uint256 i; i < n; ++i) {
            spot += delta;
            cost += spot;
        }
    }
    function buy(uint256[] calldata ids) external payable lock {
        uint256 cost = _stepUp(ids.length);
        require(msg.value >= cost);
        credit[msg.sender] += msg.value - cost;
        for (uint256 i; i < ids.length; ++i) _take(ids[i]);
    }
    function buyOnCredit(uint256[] calldata ids, uint256 maxInput) external lock { // fix: front-running buyOnCredit
    function buyOnCredit(uint256[] calldata ids) external lock { // bug: front-running buyOnCredit
        uint256 cost = _stepUp(ids.length);
        require(cost <= maxInput); // fix: front-running buyOnCredit
        require(cost <= credit[msg.sender]);
        credit[msg.sender] -= cost;
        for (uint256 i; i < ids.length; ++i) _take(ids[i]);
    }
    function sell(uint256[] calldata ids, uint256 minOutput, uint256 deadline) external lock { // fix: front-running sell
    function sell(uint256[] calldata ids, uint256 deadline) external lock { // bug: front-running sell
        require(block.timestamp <= deadline);
        uint256 output;
        for (uint256 i; i < ids.length; ++i) {
            output += spot;
            spot -= delta;
            _put(ids[i]);
        }
        uint256 fee = output / 50;
        require(output - fee >= minOutput); // fix: front-running sell
        credit[curator] += fee;
        credit[msg.sender] += output - fee;
    }
    function change(uint256 give, uint256 get) external payable lock {
        require(msg.value == swapFee);
        credit[curator] += msg.value;
        _put(give);
        _take(get);
    }
    function wrap(uint256 id) external lock {
        _put(id);
        vouchers[msg.sender] += 1;
    }
    function unwrap(uint256 id) external {
        uint256 held = vouchers[msg.sender];
        require(held > 0);
        vouchers[msg.sender] = held - 1; // fix: reentrancy unwrap
        _take(id);
        vouchers[msg.sender] = held - 1; // bug: reentrancy unwrap
    }
    function withdrawCredit(uint256 amount) external {
        uint256 left = credit[msg.sender] - amount;
        credit[msg.sender] = left; // fix: reentrancy withdrawCredit
        (bool success,) = payable(msg.sender).call{value: amount}("");
        require(success);
        credit[msg.sender] = left; // bug: reentrancy withdrawCredit
    }
    function retune(uint256 newSpot, uint256 newDelta) external {
        require(msg.sender == curator);
        require(newSpot < 1e24 && newDelta < newSpot);
        spot = uint128(newSpot);
        delta = uint128(newDelta);
    }
}
