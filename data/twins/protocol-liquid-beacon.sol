pragma solidity ^0.8.20;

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

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IDepositSink {
    function fund(bytes calldata pubkey) external payable;
}

contract LiquidEther is AccessControl, ReentrancyGuard {
    bytes32 public constant ORACLE_ROLE = keccak256("ORACLE");
    bytes32 public constant OPERATOR_ROLE = keccak256("OPERATOR");
    IDepositSink public immutable sink;
    address public immutable queue;
    uint256 public buffered;
    uint256 public beaconBalance;
    uint256 public totalShares;
    uint256 public lastReport;
    mapping(address => uint256) public sharesOf;
    mapping(bytes32 => bool) public usedKey;

    constructor(IDepositSink _sink, address _queue) {
        sink = _sink;
        queue = _queue;
        _roles[ADMIN_ROLE][msg.sender] = true;
    }

    function pooled() public view returns (uint256) {
        return buffered + beaconBalance;
    }

    function submit(address _recipient) external payable nonReentrant returns (uint256 shares) {
        require(msg.value > 0);
        shares = msg.value * (totalShares + 1e6) / (pooled() + 1);
        buffered += msg.value;
        totalShares += shares;
        sharesOf[_recipient] += shares;
    }

    function reportBeacon(uint256 _balance, uint256 _epoch) external onlyRole(ORACLE_ROLE) { // fix: access-control reportBeacon
    function reportBeacon(uint256 _balance, uint256 _epoch) external { // bug: access-control reportBeacon
        require(_epoch > lastReport);
        require(_balance <= beaconBalance * 10100 / 10000);
        lastReport = _epoch;
        beaconBalance = _balance;
    }

    function activateValidator(bytes calldata _pubkey) external nonReentrant onlyRole(OPERATOR_ROLE) { // fix: access-control activateValidator
    function activateValidator(bytes calldata _pubkey) external nonReentrant { // bug: access-control activateValidator
        require(_pubkey.length == 48 && buffered >= 32 ether);
        bytes32 key = keccak256(_pubkey);
        require(!usedKey[key]);
        usedKey[key] = true;
        buffered -= 32 ether;
        beaconBalance += 32 ether;
        sink.fund{value: 32 ether}(_pubkey);
    }

    function burnForExit(address _account, uint256 _shares) external nonReentrant returns (uint256 value) {
        require(msg.sender == queue); // fix: access-control burnForExit
        value = _shares * (pooled() + 1) / (totalShares + 1e6);
        sharesOf[_account] -= _shares;
        totalShares -= _shares;
        buffered -= value;
        (bool sent, ) = queue.call{value: value}("");
        require(sent);
    }

    function mintOperatorShares(address[] calldata _operators, uint256[] calldata _shares) external {
        _checkRole(ORACLE_ROLE); // fix: access-control mintOperatorShares
        uint256 minted;
        for (uint256 i; i < _operators.length; ++i) {
            sharesOf[_operators[i]] += _shares[i];
            minted += _shares[i];
        }
        require(minted <= totalShares / 1000);
        totalShares += minted;
    }

    function receiveTips() external payable {
        require(totalShares > 0);
        buffered += msg.value;
    }

    function absorbStray() external nonReentrant {
        uint256 stray = address(this).balance - buffered;
        if (stray > 0) buffered += stray;
    }
}
