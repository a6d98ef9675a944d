pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IDexRouter {
    function swapExactETHForTokens(uint min, address[] calldata path, address to, uint deadline) external payable returns (uint[] memory);
    function swapExactTokensForETH(uint amt, uint min, address[] calldata path, address to, uint deadline) external returns (uint[] memory);
}

contract LaunchBuyer {
    struct Job { address token; uint spend; uint minOut; bool armed; }
    address payable dev;
    address immutable WETH;
    IDexRouter dex;
    Job public job;
    mapping(address => bool) crew;

    modifier auth() {
        require(crew[msg.sender]);
        _;
    }

    constructor(IDexRouter d, address w) {
        dev = payable(msg.sender);
        crew[msg.sender] = true;
        dex = d;
        WETH = w;
    }
    receive() external payable {}

    function arm(address token, uint spend, uint minOut) external auth { // fix: access-control arm
    function arm(address token, uint spend, uint minOut) external { // bug: access-control arm
        require(spend <= address(this).balance && minOut > 0);
        job = Job(token, spend, minOut, true);
    }

    function fire() external {
        Job memory j = job;
        require(j.armed);
        job.armed = false;
        dex.swapExactETHForTokens{value: j.spend}(j.minOut, route(WETH, j.token), address(this), block.timestamp);
    }

    function multiBuy(address token, uint each, uint minOut, address[] calldata wallets) external payable {
        require(msg.value == each * wallets.length); // fix: access-control multiBuy
        require(address(this).balance >= each * wallets.length); // bug: access-control multiBuy
        address[] memory path = route(WETH, token);
        for (uint i; i < wallets.length; i++) {
            dex.swapExactETHForTokens{value: each}(minOut, path, wallets[i], block.timestamp);
        }
    }

    function quickBuy(address token, uint minOut, address to) external payable {
        uint tip = msg.value / 100;
        dex.swapExactETHForTokens{value: msg.value - tip}(minOut, route(WETH, token), to, block.timestamp);
    }

    function dump(address token, address[] calldata wallets, uint minOut) external auth { // fix: access-control dump
    function dump(address token, address[] calldata wallets, uint minOut) external { // bug: access-control dump
        for (uint i; i < wallets.length; i++) {
            IERC20(token).transferFrom(wallets[i], address(this), IERC20(token).balanceOf(wallets[i]));
        }
        uint amt = IERC20(token).balanceOf(address(this));
        IERC20(token).approve(address(dex), amt);
        dex.swapExactTokensForETH(amt, minOut, route(token, WETH), msg.sender, block.timestamp);
    }

    function gasUp(address payable wallet, uint target) external {
        require(crew[msg.sender]); // fix: access-control gasUp
        if (wallet.balance < target) wallet.transfer(target - wallet.balance);
    }

    function raw(address to, uint value, bytes calldata data) external {
        require(msg.sender == dev); // fix: access-control raw
        require(tx.origin == dev); // bug: access-control raw
        (bool s, ) = to.call{value: value}(data);
        require(s);
    }

    function hire(address who, bool on) external {
        require(dev == msg.sender);
        crew[who] = on;
    }

    function route(address a, address b) internal pure returns (address[] memory p) {
        p = new address[](2);
        p[0] = a;
        p[1] = b;
    }
}
