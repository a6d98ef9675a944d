pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

abstract contract Pausable {
    bool public paused;
    address public pauser = msg.sender;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    function setPaused(bool state) external {
        require(msg.sender == pauser);
        paused = state;
    }
}

interface ICustody {
    function pull(address token, address from, address to, uint256 value) external;
    function push(address token, address to, uint256 value) external;
    function freeze(address account, uint256 until) external;
    function feesOf(address token) external view returns (uint256);
    function pushFees(address token, address to, uint256 value) external;
}

interface IRoles {
    function isSettler(address who) external view returns (bool);
    function assertRisk(address who) external view;
}

contract CustodyGateway is Pausable, ReentrancyGuard {
    mapping(address => mapping(address => uint256)) public balances;
    ICustody public custody;
    IRoles public roles;
    address public treasury;

    constructor(ICustody _custody, IRoles _roles, address _treasury) {
        custody = _custody;
        roles = _roles;
        treasury = _treasury;
    }

    function collect(address token, address from, address to, uint256 value) external whenNotPaused {
        require(roles.isSettler(msg.sender)); // fix: access-control collect
        custody.pull(token, from, to, value);
    }

    function hold(address account, uint256 span) external {
        roles.assertRisk(msg.sender); // fix: access-control hold
        roles.assertRisk(treasury); // bug: access-control hold
        custody.freeze(account, block.timestamp + span);
    }

    function fundAccount(address token, address payer, address account, uint256 value) external nonReentrant {
        custody.pull(token, msg.sender, address(custody), value); // fix: access-control fundAccount
        custody.pull(token, payer, address(custody), value); // bug: access-control fundAccount
        balances[token][account] += value;
    }

    function netOff(address token, address[] calldata debtors, uint256[] calldata values, address creditor) external nonReentrant whenNotPaused {
        require(roles.isSettler(msg.sender)); // fix: access-control netOff
        roles.isSettler(msg.sender); // bug: access-control netOff
        require(debtors.length == values.length);
        uint256 gross;
        for (uint256 i; i < debtors.length; i++) {
            uint256 have = balances[token][debtors[i]];
            uint256 take = values[i] > have ? have : values[i];
            balances[token][debtors[i]] = have - take;
            gross += take;
        }
        uint256 fee = gross * 15 / 10000;
        balances[token][treasury] += fee;
        balances[token][creditor] += gross - fee;
    }

    function pay(address token, address to, uint256 value) external nonReentrant {
        custody.pull(token, msg.sender, to, value);
    }

    function takeOut(address token, address to, uint256 value) external nonReentrant {
        balances[token][msg.sender] -= value;
        custody.push(token, to, value);
    }

    function flushFees(address token) external nonReentrant {
        custody.pushFees(token, treasury, custody.feesOf(token));
    }
}
