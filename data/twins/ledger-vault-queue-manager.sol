pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IStrat {
    function exitAll() external returns (uint256);
    function assets() external view returns (uint256);
    function tend() external;
}

contract StrategyRoster is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    address[] public roster;
    mapping(address => uint256) public debtOf;
    mapping(address => uint256) public target;
    mapping(address => bool) public active;
    IERC20 public want;
    address public curator;

    constructor(IERC20 want_, address curator_) {
        want = want_;
        curator = curator_;
    }

    function enqueue(address _strategy, uint256 _target) external nonReentrant {
        _isCurator(); // fix: access-control enqueue
        require(!active[_strategy] && roster.length < 20);
        active[_strategy] = true;
        target[_strategy] = _target;
        roster.push(_strategy);
    }

    function supersede(address _old, address _new) external nonReentrant {
        _isCurator(); // fix: access-control supersede
        require(active[_old] && !active[_new]);
        require(_new != address(0));
        uint256 freed = IStrat(_old).exitAll();
        for (uint256 i; i < roster.length; ++i) {
            if (roster[i] == _old) {
                roster[i] = _new;
                break;
            }
        }
        active[_old] = false;
        active[_new] = true;
        target[_new] = target[_old];
        debtOf[_new] = freed;
        delete target[_old];
        delete debtOf[_old];
        want.safeTransfer(_new, freed);
    }

    function report(address _strategy, uint256 _loss) external nonReentrant {
        require(active[_strategy]);
        require(msg.sender == _strategy); // fix: access-control report
        debtOf[_strategy] -= _loss;
        target[_strategy] -= _loss;
    }

    function requestCredit(uint256 _amount) external nonReentrant {
        require(active[msg.sender] && debtOf[msg.sender] + _amount <= target[msg.sender]); // fix: access-control requestCredit
        debtOf[msg.sender] += _amount;
        want.safeTransfer(msg.sender, _amount);
    }

    function fill(address _strategy) external nonReentrant {
        require(active[_strategy]);
        uint256 gap = target[_strategy] - debtOf[_strategy];
        debtOf[_strategy] += gap;
        want.safeTransfer(_strategy, gap);
    }

    function giveBack(uint256 _amount) external nonReentrant {
        debtOf[msg.sender] -= _amount;
        want.safeTransferFrom(msg.sender, address(this), _amount);
    }

    function tend(uint256 _i) external nonReentrant {
        IStrat(roster[_i]).tend();
    }

    function _isCurator() internal view {
        require(msg.sender == curator || msg.sender == owner);
    }
}
