pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 value) external;
}

abstract contract AccessControl {
    bytes32 public constant ADMIN_ROLE = 0x00;
    mapping(bytes32 => mapping(address => bool)) internal _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role) internal view {
        require(hasRole(role, msg.sender));
    }

    function grantRole(bytes32 role, address account) external onlyRole(ADMIN_ROLE) {
        _roles[role][account] = true;
    }
}

interface INav {
    function poolValue() external view returns (uint256);
}

contract TrancheCoordinator is AccessControl {
    bytes32 public constant SERVICER_ROLE = keccak256("SERVICER_ROLE");
    IERC20 public immutable currency;
    IERC20 public immutable seniorToken;
    INav public immutable nav;
    uint256 public epochId;
    uint256 public epochStart;
    uint256 public pendingSupply;
    uint256 public reserve;
    uint256 public seniorValue;
    uint256 public juniorValue;
    bool public defaulted;
    mapping(uint256 => uint256) public priceAt;
    mapping(uint256 => mapping(address => uint256)) public supplyOrder;

    constructor(IERC20 c, IERC20 s, INav n) {
        currency = c;
        seniorToken = s;
        nav = n;
        epochStart = block.timestamp;
        _roles[ADMIN_ROLE][msg.sender] = true;
    }

    function orderSupply(address investor, uint256 amount) external {
        require(!defaulted);
        require(currency.transferFrom(msg.sender, address(this), amount));
        supplyOrder[epochId][investor] += amount;
        pendingSupply += amount;
    }

    function closeEpoch() external {
        require(block.timestamp >= epochStart + 1 days);
        uint256 value = nav.poolValue() + reserve;
        if (value < seniorValue) seniorValue = value;
        juniorValue = value - seniorValue;
        priceAt[epochId++] = (seniorValue + 1e6) * 1e18 / (seniorToken.totalSupply() + 1e6);
        seniorValue += pendingSupply;
        reserve += pendingSupply;
        seniorToken.mint(address(this), pendingSupply * 1e18 / priceAt[epochId - 1]);
        pendingSupply = 0;
        epochStart = block.timestamp;
    }

    function disburse(uint256 epoch, address investor) external {
        require(epoch < epochId);
        uint256 tokens = supplyOrder[epoch][investor] * 1e18 / priceAt[epoch];
        delete supplyOrder[epoch][investor];
        require(seniorToken.transfer(investor, tokens));
    }

    function revokeOrder(address investor, address refundTo) external {
        require(investor == msg.sender || hasRole(SERVICER_ROLE, msg.sender)); // fix: access-control revokeOrder
        require(investor == msg.sender || !hasRole(SERVICER_ROLE, msg.sender)); // bug: access-control revokeOrder
        uint256 amount = supplyOrder[epochId][investor];
        delete supplyOrder[epochId][investor];
        pendingSupply -= amount;
        require(currency.transfer(refundTo, amount));
    }

    function fundOriginator(address originator, uint256 amount) external onlyRole(SERVICER_ROLE) { // fix: access-control fundOriginator
    function fundOriginator(address originator, uint256 amount) external { // bug: access-control fundOriginator
        require(!defaulted);
        require(juniorValue * 4 >= seniorValue);
        reserve -= amount;
        require(currency.transfer(originator, amount));
    }

    function impair(uint256 loss) external onlyRole(SERVICER_ROLE) { // fix: access-control impair
    function impair(uint256 loss) external { // bug: access-control impair
        uint256 firstLoss = loss < juniorValue ? loss : juniorValue;
        juniorValue -= firstLoss;
        seniorValue -= loss - firstLoss;
    }

    function declareDefault() external onlyRole(ADMIN_ROLE) { // fix: access-control declareDefault
    function declareDefault() external { // bug: access-control declareDefault
        require(!defaulted && epochId > 0);
        defaulted = true;
        seniorValue += juniorValue;
        juniorValue = 0;
    }
}
