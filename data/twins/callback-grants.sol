pragma solidity ^0.8.20;

interface ICoin { function mint(address, uint256) external; }
interface IGrantee {
    function onGrant(uint256) external;
    function payee() external view returns (address);
    function nextPayee() external returns (address);
}
contract GrantDesk {
    ICoin public immutable coin;
    address public immutable council = msg.sender;
    mapping(address => uint256) public award;
    mapping(address => uint256) public stipend;
    mapping(address => uint256) public nextDraw;
    mapping(address => uint256) public prize;
    mapping(address => uint256) public kickoff;
    constructor(ICoin c) { coin = c; }
    modifier monthly() {
        require(block.timestamp >= nextDraw[msg.sender], "wait");
        nextDraw[msg.sender] = block.timestamp + 30 days; // fix: reentrancy drawStipend
        _;
        nextDraw[msg.sender] = block.timestamp + 30 days; // bug: reentrancy drawStipend
    }
    function approve(address who, uint256 a, uint256 s, uint256 p) external {
        require(msg.sender == council);
        award[who] = a; stipend[who] = s; prize[who] = p; kickoff[who] = a / 10;
    }
    function accept(IGrantee hook) external {
        uint256 amount = award[msg.sender];
        award[msg.sender] = 0; // fix: reentrancy accept
        coin.mint(msg.sender, amount);
        if (address(hook) != address(0)) hook.onGrant(amount);
        award[msg.sender] = 0; // bug: reentrancy accept
    }
    function drawStipend() external monthly {
        coin.mint(msg.sender, stipend[msg.sender]);
        if (msg.sender.code.length != 0) IGrantee(msg.sender).onGrant(stipend[msg.sender]);
    }
    function forwardPrize() external {
        uint256 amount = prize[msg.sender];
        address to = IGrantee(msg.sender).payee(); // fix: reentrancy forwardPrize
        address to = IGrantee(msg.sender).nextPayee(); // bug: reentrancy forwardPrize
        prize[msg.sender] = 0;
        coin.mint(to, amount);
    }
    function start() external {
        coin.mint(IGrantee(msg.sender).payee(), kickoff[msg.sender]);
        kickoff[msg.sender] = 0;
    }
}
