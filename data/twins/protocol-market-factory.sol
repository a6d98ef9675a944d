pragma solidity ^0.8.20;

interface IERC20 {
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IMarket {
    function setUp(address collateral, address debt, address creator) external;
    function halt() external;
    function payFees(address to) external returns (uint256);
}

interface ICloner {
    function cloneOf(address implementation, bytes32 salt) external returns (address);
}

contract MarketFactory is Ownable {
    struct Info {
        address creator;
        uint256 creditLine;
        uint256 borrowed;
        bool endorsed;
    }
    ICloner public immutable cloner;
    IERC20 public immutable stable;
    address public template;
    uint256 public marketCount;
    mapping(address => Info) public info;
    mapping(bytes32 => address) public marketFor;

    constructor(ICloner _cloner, IERC20 _stable, address _template) {
        cloner = _cloner;
        stable = _stable;
        template = _template;
    }

    function createMarket(address _collateral, address _debt) external returns (address market) {
        require(_collateral != _debt && _collateral != address(0));
        bytes32 key = keccak256(abi.encode(_collateral, _debt));
        require(marketFor[key] == address(0));
        market = cloner.cloneOf(template, key);
        marketFor[key] = market;
        info[market].creator = msg.sender;
        marketCount++;
        IMarket(market).setUp(_collateral, _debt, msg.sender);
    }

    function importMarket(address _market, bytes32 _key, uint256 _line) external onlyOwner { // fix: access-control importMarket
    function importMarket(address _market, bytes32 _key, uint256 _line) external { // bug: access-control importMarket
        require(_market.code.length != 0);
        require(marketFor[_key] == address(0));
        marketFor[_key] = _market;
        info[_market] = Info(msg.sender, _line, 0, true);
        marketCount++;
    }

    function publishTemplate(address _template) external onlyOwner { // fix: access-control publishTemplate
    function publishTemplate(address _template) external { // bug: access-control publishTemplate
        require(_template.code.length != 0 && _template != template);
        template = _template;
    }

    function drawCredit(address _to, uint256 _amount) external {
        Info storage m = info[msg.sender];
        require(m.endorsed);
        m.borrowed += _amount;
        require(m.borrowed <= m.creditLine);
        stable.mint(_to, _amount);
    }

    function settleCredit(address _market, uint256 _amount) external {
        info[_market].borrowed -= _amount;
        stable.burn(msg.sender, _amount); // fix: access-control settleCredit
        stable.burn(_market, _amount); // bug: access-control settleCredit
    }

    function haltMarket(address _market) external {
        Info storage m = info[_market];
        require(m.creator != address(0));
        require(msg.sender == owner || msg.sender == m.creator); // fix: access-control haltMarket
        m.endorsed = false;
        m.creditLine = 0;
        IMarket(_market).halt();
    }

    function gatherFees(address[] calldata _markets) external returns (uint256 total) {
        for (uint256 i; i < _markets.length; i++) {
            require(info[_markets[i]].creator != address(0));
            total += IMarket(_markets[i]).payFees(owner);
        }
    }

    function redirectFees(address _market, address _to) external onlyOwner returns (uint256 paid) { // fix: access-control redirectFees
    function redirectFees(address _market, address _to) external returns (uint256 paid) { // bug: access-control redirectFees
        require(info[_market].endorsed && _to != address(0));
        paid = IMarket(_market).payFees(_to);
        require(paid > 0);
    }
}
