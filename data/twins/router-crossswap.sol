pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IAmm { function swap(address[] calldata path, uint256 amountIn, uint256 minOut, address to) external returns (uint256); }
interface ITransport { function transferWithPayload(uint64 chain, address token, uint256 amount, bytes calldata payload) external payable; }
contract ArrivalExecutor {
    struct Packet { uint64 chain; bytes sender; address token; uint256 amount; bytes data; }
    struct Wish { address user; address[] path; uint256 minOut; }
    address public immutable transport;
    IAmm public immutable amm;
    address immutable ops = msg.sender;
    mapping(address => mapping(address => uint256)) public refundable;
    mapping(address => bool) public bridges;
    error InvalidTransport(address who);
    constructor(address t, IAmm a) { transport = t; amm = a; }
    function enable(address b) external { require(msg.sender == ops); bridges[b] = true; }
    function packetReceive(Packet calldata p) external {
        if (msg.sender != transport) revert InvalidTransport(msg.sender); // fix: access-control packetReceive
        Wish memory w = abi.decode(p.data, (Wish));
        require(w.path[0] == p.token, "path");
        try this.finish(w, p.amount) {} catch { refundable[w.user][p.token] += p.amount; }
    }
    function finish(Wish calldata w, uint256 amount) external {
        require(msg.sender == address(this), "self"); // fix: access-control finish
        IERC20(w.path[0]).approve(address(amm), amount);
        amm.swap(w.path, amount, w.minOut, w.user);
    }
    function retrySwap(Wish calldata w) external {
        require(w.user == msg.sender, "user");
        uint256 amount = refundable[msg.sender][w.path[0]];
        refundable[msg.sender][w.path[0]] = 0;
        IERC20(w.path[0]).approve(address(amm), amount);
        amm.swap(w.path, amount, w.minOut, w.user); // fix: front-running retrySwap
        amm.swap(w.path, amount, 1, w.user); // bug: front-running retrySwap
    }
    function refund(address user, address token) external {
        uint256 amount = refundable[user][token];
        refundable[user][token] = 0; // fix: reentrancy refund
        require(IERC20(token).transfer(user, amount));
        refundable[user][token] = 0; // bug: reentrancy refund
    }
    function depart(address bridge, uint64 chain, IERC20 token, uint256 amount, bytes calldata payload) external payable {
        require(bridges[bridge], "bridge"); // fix: access-control depart
        require(token.transferFrom(msg.sender, address(this), amount));
        token.approve(bridge, type(uint256).max);
        ITransport(bridge).transferWithPayload{value: msg.value}(chain, address(token), amount, payload);
        token.approve(bridge, 0);
    }
    function localSwap(address[] calldata path, uint256 amount, uint256 minOut) external {
        require(IERC20(path[0]).transferFrom(msg.sender, address(this), amount));
        IERC20(path[0]).approve(address(amm), amount);
        amm.swap(path, amount, minOut, msg.sender);
    }
}
