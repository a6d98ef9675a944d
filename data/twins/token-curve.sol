pragma solidity ^0.8.20;

contract MemeCurve {
    uint256 public ethSide = 2 ether;
    uint256 public coinSide = 1e27;
    uint256 public fees;
    address public creator;
    bool private live;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    error Slippage();

    function launch(address by) external {
        require(!live, "live");
        live = true; // fix: access-control launch
        creator = by;
        ethSide = 2 ether;
        coinSide = 1e27;
    }
    function _pay(address to, uint256 v) private {
        (bool ok,) = to.call{value: v}("");
        require(ok, "eth");
    }
    function _sell(address from, uint256 coins) private returns (uint256 out) {
        balanceOf[from] -= coins;
        out = ethSide * coins / (coinSide + coins);
        ethSide -= out;
        coinSide += coins;
    }
    function buy(address to, uint256 least) external payable returns (uint256 out) {
        uint256 fee = msg.value / 100;
        uint256 net = msg.value - fee;
        out = coinSide * net / (ethSide + net);
        if (out < least) revert Slippage(); // fix: front-running buy
        fees += fee;
        ethSide += net;
        coinSide -= out;
        balanceOf[to] += out;
    }
    function sell(uint256 coins, uint256 least) external {
        uint256 out = _sell(msg.sender, coins);
        if (out < least) revert Slippage();
        _pay(msg.sender, out);
    }
    function sellFrom(address holder, uint256 coins, uint256 least) external {
        allowance[holder][msg.sender] -= coins; // fix: access-control sellFrom
        uint256 out = _sell(holder, coins);
        if (out < least) revert Slippage();
        _pay(msg.sender, out);
    }
    function approve(address spender, uint256 coins) external returns (bool) {
        allowance[msg.sender][spender] = coins;
        return true;
    }
    function transferWithTip(address to, uint256 coins, uint256 tip) external {
        uint256 debit;
        debit = coins + tip; // fix: arithmetic transferWithTip
        unchecked { debit = coins + tip; } // bug: arithmetic transferWithTip
        balanceOf[msg.sender] -= debit;
        unchecked {
            balanceOf[to] += coins;
            balanceOf[creator] += tip;
        }
    }
    function claimFees() external {
        uint256 due = fees;
        fees = 0;
        _pay(creator, due); // fix: access-control claimFees
        _pay(msg.sender, due); // bug: access-control claimFees
    }
}
