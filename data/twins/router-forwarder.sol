pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IEthDex { function swapExactETHForTokens(uint256, address[] calldata, address, uint256) external payable returns (uint256[] memory); function getAmountsOut(uint256, address[] calldata) external view returns (uint256[] memory); }
contract CheckoutRouter {
    struct Merchant { address admin; address wallet; uint256 balance; }
    IERC20 public immutable settlement;
    IEthDex public immutable dex;
    address public immutable forwarder;
    address[] internal route;
    mapping(bytes32 => Merchant) public merchants;
    mapping(address => mapping(bytes32 => uint256)) public mandate;
    constructor(IERC20 s, IEthDex d, address f, address weth) { settlement = s; dex = d; forwarder = f; route = [weth, address(s)]; }
    function _msgSender() internal view returns (address) {
        if (msg.sender == forwarder && msg.data.length >= 20) return address(bytes20(msg.data[msg.data.length - 20:]));
        return msg.sender;
    }
    function register(bytes32 id, address wallet) external {
        Merchant storage m = merchants[id];
        require(m.admin == address(0) || m.admin == _msgSender(), "taken"); // fix: access-control register
        m.admin = _msgSender();
        m.wallet = wallet;
    }
    function pay(bytes32 id, uint256 amount) external {
        require(merchants[id].admin != address(0), "merchant");
        require(settlement.transferFrom(_msgSender(), address(this), amount));
        merchants[id].balance += amount;
    }
    function payInEth(bytes32 id, uint256 invoice) external payable {
        require(merchants[id].admin != address(0), "merchant");
        uint256 floor = invoice; // fix: front-running payInEth
        uint256 floor = dex.getAmountsOut(msg.value, route)[1] * 97 / 100; // bug: front-running payInEth
        merchants[id].balance += dex.swapExactETHForTokens{value: msg.value}(floor, route, address(this), block.timestamp + 300)[1];
    }
    function authorise(bytes32 id, uint256 cap) external { mandate[_msgSender()][id] = cap; }
    function charge(bytes32 id, address[] calldata customers, uint256 amount) external {
        require(merchants[id].admin == _msgSender(), "merchant");
        for (uint256 i; i < customers.length; i++) {
            mandate[customers[i]][id] -= amount; // fix: access-control charge
            require(settlement.transferFrom(customers[i], address(this), amount));
        }
        merchants[id].balance += amount * customers.length;
    }
    function payRelayed(bytes32 id, uint256 amount, bytes calldata context) external {
        address payer = msg.sender;
        if (msg.sender == forwarder && context.length == 20) payer = address(bytes20(context)); // fix: access-control payRelayed
        if (context.length == 20) payer = address(bytes20(context)); // bug: access-control payRelayed
        require(settlement.transferFrom(payer, merchants[id].wallet, amount));
    }
    function payout(bytes32 id) external {
        Merchant storage m = merchants[id];
        uint256 v = m.balance;
        m.balance = 0;
        require(settlement.transfer(m.wallet, v));
    }
}
