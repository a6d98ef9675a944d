pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IEntry { function depositTo(address) external payable; function withdrawTo(address, uint256) external; }
interface IRate { function tokensPerEth() external view returns (uint256); }
interface IV3 {
    struct Params { bytes path; address recipient; uint256 amountIn; uint256 amountOutMinimum; }
    function exactInput(Params calldata) external returns (uint256);
}
interface IWeth { function withdraw(uint256) external; }
interface IAcl { function check(address who, bytes4 selector) external view; }
contract TokenPaymaster {
    IEntry immutable entry;
    IERC20 immutable token;
    IRate immutable rate;
    IV3 immutable dex;
    IWeth immutable weth;
    IAcl immutable acl;
    mapping(address => uint256) public prepaid;
    uint256 public collected;
    constructor(IEntry e, IERC20 t, IRate r, IV3 d, IWeth w, IAcl a) { entry = e; token = t; rate = r; dex = d; weth = w; acl = a; }
    receive() external payable {}
    function _requireFromEntry() internal view { require(msg.sender == address(entry), "entry"); }
    function prepayFor(address account, uint256 amount) external {
        require(token.transferFrom(msg.sender, address(this), amount));
        prepaid[account] += amount;
    }
    function validatePaymasterUserOp(address sender, uint256 maxCost) external returns (bytes memory context) {
        _requireFromEntry(); // fix: access-control validatePaymasterUserOp
        uint256 charge = maxCost * rate.tokensPerEth() / 1e18;
        if (prepaid[sender] >= charge) prepaid[sender] -= charge;
        else require(token.transferFrom(sender, address(this), charge));
        return abi.encode(sender, charge);
    }
    function postOp(uint8, bytes calldata context, uint256 actualCost) external {
        _requireFromEntry(); // fix: access-control postOp
        (address sender, uint256 charge) = abi.decode(context, (address, uint256));
        uint256 used = actualCost * rate.tokensPerEth() / 1e18;
        if (used > charge) used = charge;
        collected += used;
        prepaid[sender] += charge - used;
    }
    function refill() external {
        uint256 amount = collected;
        collected = 0;
        token.approve(address(dex), amount);
        uint256 out = dex.exactInput(IV3.Params({
            path: abi.encodePacked(token, uint24(500), weth),
            recipient: address(this),
            amountIn: amount,
            amountOutMinimum: amount * 99e16 / rate.tokensPerEth() // fix: front-running refill
            amountOutMinimum: 0 // bug: front-running refill
        }));
        weth.withdraw(out);
        entry.depositTo{value: out}(address(this));
    }
    function drawDeposit(address to, uint256 amount) external {
        acl.check(msg.sender, msg.sig); // fix: access-control drawDeposit
        entry.withdrawTo(to, amount);
    }
    function takeRevenue(address to, uint256 amount) external {
        acl.check(msg.sender, msg.sig);
        collected -= amount;
        require(token.transfer(to, amount));
    }
    function takeBack(uint256 amount) external {
        prepaid[msg.sender] -= amount;
        require(token.transfer(msg.sender, amount));
    }
}
