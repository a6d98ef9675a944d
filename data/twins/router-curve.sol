pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract CurveLaunchpad {
    struct Sale { uint256 eth; uint256 tokens; uint256 fees; address creator; }
    Sale[] public sales;
    mapping(uint256 => mapping(address => uint256)) public held;
    mapping(address => mapping(address => bool)) public operators;
    error BelowMinimum();
    error AboveMaximum();
    error Denied();
    function launch() external returns (uint256) {
        sales.push(Sale(3 ether, 1e27, 0, msg.sender));
        return sales.length - 1;
    }
    function setOperator(address who, bool on) external { operators[msg.sender][who] = on; }
    function _send(address to, uint256 value) internal {
        (bool ok, ) = to.call{value: value}("");
        require(ok);
    }
    function buy(
        uint256 minTokens, // fix: front-running buy
        uint256 id
    ) external payable {
        Sale storage s = sales[id];
        uint256 fee = msg.value / 100;
        uint256 net = msg.value - fee;
        uint256 out = s.tokens * net / (s.eth + net);
        if (out < minTokens) revert BelowMinimum(); // fix: front-running buy
        s.eth += net;
        s.tokens -= out;
        s.fees += fee;
        held[id][msg.sender] += out;
    }
    function sell(uint256 id, uint256 amount, uint256 minEth) external {
        Sale storage s = sales[id];
        uint256 out = s.eth * amount / (s.tokens + amount);
        if (out < minEth) revert BelowMinimum(); // fix: front-running sell
        held[id][msg.sender] -= amount;
        s.tokens += amount;
        s.eth -= out;
        _send(msg.sender, out);
    }
    function rotate(address holder, uint256 fromId, uint256 toId, uint256 amount, uint256 minOut, address to) external {
        if (holder != msg.sender && !operators[holder][msg.sender]) revert Denied(); // fix: access-control rotate
        if (holder != msg.sender && !operators[msg.sender][holder]) revert Denied(); // bug: access-control rotate
        held[fromId][holder] -= amount;
        Sale storage a = sales[fromId];
        uint256 value = a.eth * amount / (a.tokens + amount);
        a.eth -= value;
        a.tokens += amount;
        Sale storage b = sales[toId];
        uint256 out = b.tokens * value / (b.eth + value);
        if (out < minOut) revert BelowMinimum();
        b.eth += value;
        b.tokens -= out;
        held[toId][to] += out;
    }
    function collect(uint256 id) external {
        Sale storage s = sales[id];
        uint256 fees = s.fees;
        s.fees = 0; // fix: reentrancy collect
        _send(s.creator, fees);
        s.fees = 0; // bug: reentrancy collect
    }
}
