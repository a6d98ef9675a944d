pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Jars {
    struct Jar {
        uint256 assets;
        uint256 shares;
    }
    mapping(IERC20 => Jar) public jars;
    mapping(IERC20 => mapping(address => uint256)) public sharesOf;
    bool private running;
    modifier lock() {
        require(!running);
        running = true;
        _;
        running = false;
    }
    function enter(IERC20 token, uint256 amount) external lock { // fix: reentrancy enter
    function enter(IERC20 token, uint256 amount) external { // bug: reentrancy enter
        Jar memory j = jars[token];
        uint256 minted = j.shares == 0 ? amount : amount * j.shares / j.assets;
        require(token.transferFrom(msg.sender, address(this), amount));
        jars[token] = Jar(j.assets + amount, j.shares + minted);
        sharesOf[token][msg.sender] += minted;
    }
    function leave(IERC20 token, uint256 n) external lock {
        Jar storage j = jars[token];
        uint256 amount = n * j.assets / j.shares;
        sharesOf[token][msg.sender] -= n;
        j.shares -= n;
        j.assets -= amount;
        require(token.transfer(msg.sender, amount));
    }
}
