pragma solidity ^0.8.20;

interface IToken {
    function mint(address to, uint256 amount) external;
}
interface IAdmin {
    function admin() external view returns (address);
}
contract Emissions {
    mapping(address => mapping(address => uint256)) public rate;
    mapping(address => mapping(address => uint256)) public last;
    bool private running;
    modifier nonReentrant() {
        require(!running);
        running = true;
        _;
        running = false;
    }
    function start(address token, address to, uint256 perSecond) external nonReentrant {
        require(msg.sender == IAdmin(token).admin());
        rate[token][to] = perSecond;
        last[token][to] = block.timestamp;
    }
    function harvest(address token) external nonReentrant { // fix: reentrancy harvest
    function harvest(address token) external { // bug: reentrancy harvest
        uint256 earned = (block.timestamp - last[token][msg.sender]) * rate[token][msg.sender];
        IToken(token).mint(msg.sender, earned);
        last[token][msg.sender] = block.timestamp;
    }
}
