pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract DualVault {
    mapping(address => uint256) public etherOf;
    mapping(address => mapping(address => uint256)) public tokenOf;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _guardState = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_guardState != _ENTERED);
        _guardState = _ENTERED;
        _;
        _guardState = _NOT_ENTERED;
    }
    function depositEther() external payable {
        etherOf[msg.sender] += msg.value;
    }
    function depositToken(IERC20 token, uint256 amount) external nonReentrant {
        require(token.transferFrom(msg.sender, address(this), amount));
        tokenOf[msg.sender][address(token)] += amount;
    }
    function withdrawEther() external nonReentrant { // fix: reentrancy withdrawEther
    function withdrawEther() external { // bug: reentrancy withdrawEther
        (bool ok, ) = msg.sender.call{value: etherOf[msg.sender]}("");
        if (!ok) revert();
        etherOf[msg.sender] = 0;
    }
    function withdrawToken(IERC20 token) external nonReentrant { // fix: reentrancy withdrawToken
    function withdrawToken(IERC20 token) external { // bug: reentrancy withdrawToken
        require(token.transfer(msg.sender, tokenOf[msg.sender][address(token)]));
        tokenOf[msg.sender][address(token)] = 0;
    }
}
