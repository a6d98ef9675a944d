pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForETHSupportingFeeOnTransferTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external;
    function swapExactETHForTokens(uint256 m, address[] calldata p, address to, uint256 d) external payable returns (uint256[] memory);
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract BabyBuyer {
    address public dev = msg.sender;

    modifier onlyDev() {
        require(msg.sender == dev);
        _;
    }

    IRouter rt;
    address wbnb;
    address baby;
    uint256 public spent;
    uint256 public bought;
    mapping(address => bool) public bots;

    constructor(IRouter r, address w, address b) {
        rt = r;
        wbnb = w;
        baby = b;
        bots[msg.sender] = true;
    }

    receive() external payable {
    }

    function buyTok(address tok, uint256 bnb, uint256 least) external {
        require(bots[msg.sender]); // fix: access-control buyTok
        require(bnb <= address(this).balance);
        address[] memory path = new address[](2);
        path[0] = wbnb;
        path[1] = tok;
        spent += bnb;
        rt.swapExactETHForTokens{value: bnb}(least, path, address(this), block.timestamp + 300);
    }

    function buyAndBurn(uint256 least) external payable {
        require(msg.value > 0);
        address[] memory path = new address[](2);
        path[0] = wbnb;
        path[1] = baby;
        uint256[] memory o = rt.swapExactETHForTokens{value: msg.value}(least, path, address(0xdead), block.timestamp);
        bought += o[1];
    }

    function pump(uint256 bnb, uint256 least) external onlyDev {
        address[] memory path = new address[](2);
        path[0] = wbnb;
        path[1] = baby;
        spent += bnb;
        rt.swapExactETHForTokens{value: bnb}(least, path, address(0xdead), block.timestamp); // fix: front-running pump
        rt.swapExactETHForTokens{value: bnb}(0, path, address(0xdead), block.timestamp); // bug: front-running pump
    }

    function dump(address tok, uint256 n, uint256 least, address to) external onlyDev { // fix: access-control dump
    function dump(address tok, uint256 n, uint256 least, address to) external { // bug: access-control dump
        IERC20(tok).approve(address(rt), n);
        address[] memory path = new address[](2);
        path[0] = tok;
        path[1] = wbnb;
        rt.swapExactTokensForETHSupportingFeeOnTransferTokens(n, least, path, to, block.timestamp);
    }

    function burnStock() external {
        uint256 b = IERC20(baby).balanceOf(address(this));
        require(b > 1e18);
        bought += b;
        IERC20(baby).transfer(address(0xdead), b);
    }

    function addBot(address b) external {
        require(msg.sender == dev); // fix: access-control addBot
        require(bots[msg.sender] || b != address(0)); // bug: access-control addBot
        bots[b] = true;
    }

    function quitBot() external {
        bots[msg.sender] = false;
    }

    function appr(address tok, address sp) public onlyDev { // fix: access-control appr
    function appr(address tok, address sp) public { // bug: access-control appr
        IERC20(tok).approve(sp, 0);
        IERC20(tok).approve(sp, type(uint256).max);
    }
}
