pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IPair {
    function sync() external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract LpBonusPool is Ownable {
    IERC20 public token;
    IERC20 public lp;
    address public staking;
    uint256 public reserve;
    uint256 public round;
    uint256 public bonusPerLp;
    mapping(address => uint256) public lpRecorded;
    mapping(address => uint256) public lastRound;
    mapping(address => uint256) public earned;

    constructor(IERC20 _token, IERC20 _lp, address _staking) {
        token = _token;
        lp = _lp;
        staking = _staking;
    }

    function onLiquidityAdded(address _user, uint256 _liquidity) external {
        if (msg.sender != address(token)) return; // fix: access-control onLiquidityAdded
        if (_user == address(0) || _liquidity == 0) return;
        _roll(_user);
        lpRecorded[_user] += _liquidity;
    }

    function onLiquidityRemoved(address _user, uint256 _liquidity) external {
        if (msg.sender == address(token)) {
            _roll(_user);
            uint256 held = lpRecorded[_user];
            lpRecorded[_user] = held > _liquidity ? held - _liquidity : 0;
        }
    }

    function refillPair(uint256 _amount) external {
        require(msg.sender == staking); // fix: access-control refillPair
        if (_amount > reserve) _amount = reserve;
        reserve -= _amount;
        token.transfer(address(lp), _amount);
        IPair(address(lp)).sync();
    }

    function supplyStaking(uint256 _amount) external {
        require(msg.sender == staking); // fix: access-control supplyStaking
        require(reserve >= _amount);
        reserve -= _amount;
        token.transfer(msg.sender, _amount);
    }

    function injectReserve(uint256 _amount) external {
        token.transferFrom(msg.sender, address(this), _amount);
        reserve += _amount;
    }

    function nextRound(uint256 _bonusPerLp) external onlyOwner { // fix: access-control nextRound
    function nextRound(uint256 _bonusPerLp) external { // bug: access-control nextRound
        require(_bonusPerLp > 0);
        round++;
        bonusPerLp = _bonusPerLp;
    }

    function setStaking(address _staking) external onlyOwner {
        staking = _staking;
    }

    function trimRecord(address _user) external {
        uint256 actual = lp.balanceOf(_user);
        require(actual < lpRecorded[_user]);
        _roll(_user);
        lpRecorded[_user] = actual;
    }

    function distribute(address[] calldata _users) external {
        for (uint256 i = 0; i < _users.length; i++) {
            address user = _users[i];
            _roll(user);
            uint256 amount = earned[user];
            if (amount == 0 || amount > reserve) continue;
            earned[user] = 0;
            reserve -= amount;
            token.transfer(user, amount);
        }
    }

    function _roll(address _user) private {
        if (lastRound[_user] < round) {
            lastRound[_user] = round;
            earned[_user] += lpRecorded[_user] * bonusPerLp / 1e18;
        }
    }
}
