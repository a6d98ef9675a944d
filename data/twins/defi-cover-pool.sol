pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract CoverPool is Ownable {
    using SafeERC20 for IERC20;
    struct Policy { address holder; uint88 cover; uint32 day; bool paid; }
    IERC20 public immutable usdc;
    Policy[] public policies;
    uint256[] public pendingClaims;
    mapping(uint256 => uint256) public expiringOn;
    mapping(address => uint256) public capital;
    mapping(address => uint256) public payouts;
    uint256 public activeCover;
    uint256 public totalCapital;
    uint256 public sweptDay = block.timestamp / 1 days;
    uint256 public claimCursor;
    bool public incident;
    error Capacity();
    constructor(IERC20 usdc_) {
        usdc = usdc_;
    }
    function underwrite(uint256 amount) external {
        usdc.safeTransferFrom(msg.sender, address(this), amount);
        capital[msg.sender] += amount;
        totalCapital += amount;
    }
    function buyCover(uint88 cover, uint8 term, uint256 maxPremium) external { // fix: front-running buyCover
    function buyCover(uint88 cover, uint8 term) external { // bug: front-running buyCover
        require(!incident && term > 0);
        activeCover += cover;
        if (activeCover > totalCapital) revert Capacity();
        uint256 utilisation = activeCover * 1e18 / totalCapital;
        uint256 rate = 0.02e18 + utilisation * utilisation / 2e18;
        uint256 premium = cover * rate * term / 365e18;
        require(premium <= maxPremium); // fix: front-running buyCover
        uint32 day = uint32(block.timestamp / 1 days) + term;
        expiringOn[day] += cover;
        policies.push(Policy(msg.sender, cover, day, false));
        usdc.safeTransferFrom(msg.sender, address(this), premium);
    }
    function sweep(uint256 maxDays) external {
        uint256 today = block.timestamp / 1 days;
        for (uint256 i; i < maxDays && sweptDay < today; ++i) {
            activeCover -= expiringOn[sweptDay++];
        }
    }
    function _liability() private view returns (uint256 live) {
        live = activeCover; // fix: denial-of-service pullCapital
        uint256 len = policies.length; // bug: denial-of-service pullCapital
        for (uint256 i; i < len; ++i) { // bug: denial-of-service pullCapital
            Policy storage p = policies[i]; // bug: denial-of-service pullCapital
            if (p.day >= sweptDay) live += p.cover; // bug: denial-of-service pullCapital
        } // bug: denial-of-service pullCapital
    }
    function pullCapital(uint256 amount) external {
        require(!incident);
        capital[msg.sender] -= amount;
        totalCapital -= amount;
        if (_liability() > totalCapital) revert Capacity();
        usdc.safeTransfer(msg.sender, amount);
    }
    function declare() external onlyOwner {
        incident = true;
    }
    function file(uint256 id) external {
        Policy storage p = policies[id];
        require(incident && p.holder == msg.sender && !p.paid);
        require(p.day >= block.timestamp / 1 days);
        p.paid = true;
        pendingClaims.push(id);
    }
    function payClaims(uint256 count) external onlyOwner {
        uint256 stop = claimCursor + count;
        if (stop > pendingClaims.length) stop = pendingClaims.length;
        for (; claimCursor < stop; ++claimCursor) {
            Policy memory p = policies[pendingClaims[claimCursor]];
            totalCapital -= p.cover;
            payouts[p.holder] += p.cover; // fix: denial-of-service payClaims
            usdc.safeTransfer(p.holder, p.cover); // bug: denial-of-service payClaims
        }
    }
    function takePayout(uint256 amount, uint256 donation) external {
        uint256 gross;
        unchecked {
            gross = amount + donation;
        }
        require(gross >= amount); // fix: arithmetic takePayout
        payouts[msg.sender] -= gross;
        totalCapital += gross > amount ? gross - amount : 0;
        usdc.safeTransfer(msg.sender, amount);
    }
    function assign(uint256[] calldata ids, address to) external {
        for (uint256 i; i < ids.length; ++i) {
            require(policies[ids[i]].holder == msg.sender);
            policies[ids[i]].holder = to;
        }
    }
}
