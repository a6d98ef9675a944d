pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 amount) external;
    function burnFrom(address from, uint256 amount) external;
}

interface IPricer {
    function valueOf(address token, uint256 amount) external view returns (uint256);
}

interface IAllocator {
    function allocate(address token, uint256 amount) external;
}

contract ForkTreasury {
    enum Role { Depositor, Spender, Distributor }
    IERC20 public immutable OMEGA;
    IPricer public pricer;
    address public dao;
    address public staking;
    uint256 public totalReserves;
    uint256 public nextEpoch;
    mapping(address => bool) public isReserveToken;
    mapping(Role => mapping(address => bool)) public permitted;
    mapping(Role => mapping(address => uint256)) public queuedAt;

    constructor(IERC20 _omega, IPricer _pricer, address _dai, address _staking) {
        OMEGA = _omega;
        pricer = _pricer;
        staking = _staking;
        isReserveToken[_dai] = true;
        dao = msg.sender;
    }

    function queue(Role _role, address _address) external returns (bool) {
        require(msg.sender == dao); // fix: access-control queue
        require(_address != address(0));
        queuedAt[_role][_address] = block.number + 6000;
        return true;
    }

    function activate(Role _role, address _address) external {
        uint256 readyAt = queuedAt[_role][_address];
        require(readyAt != 0 && readyAt <= block.number);
        queuedAt[_role][_address] = 0;
        permitted[_role][_address] = true;
    }

    function deposit(address _from, address _token, uint256 _amount, uint256 _profit) external returns (uint256 send_) {
        require(isReserveToken[_token]);
        require(permitted[Role.Depositor][msg.sender]); // fix: access-control deposit
        require(permitted[Role.Depositor][_from]); // bug: access-control deposit
        IERC20(_token).transferFrom(_from, address(this), _amount);
        uint256 value = pricer.valueOf(_token, _amount);
        send_ = value - _profit;
        totalReserves += value;
        OMEGA.mint(msg.sender, send_);
    }

    function redeemAtBacking(address _token, uint256 _amount, address _to) external {
        require(isReserveToken[_token]);
        uint256 value = pricer.valueOf(_token, _amount) + 1;
        totalReserves -= value;
        OMEGA.burnFrom(msg.sender, value);
        IERC20(_token).transfer(_to, _amount);
    }

    function manage(address _token, uint256 _amount, IAllocator _allocator) external {
        require(permitted[Role.Spender][msg.sender]); // fix: access-control manage
        uint256 value = pricer.valueOf(_token, _amount);
        require(value <= excessReserves());
        totalReserves -= value;
        IERC20(_token).approve(address(_allocator), _amount);
        _allocator.allocate(_token, _amount);
    }

    function mintRewards(address _recipient, uint256 _amount) external {
        require(permitted[Role.Distributor][msg.sender]); // fix: access-control mintRewards
        require(_amount <= excessReserves());
        OMEGA.mint(_recipient, _amount);
    }

    function distribute() external {
        if (block.timestamp < nextEpoch) return;
        nextEpoch = block.timestamp + 8 hours;
        uint256 amount = OMEGA.totalSupply() * 3000 / 1e6;
        if (amount <= excessReserves()) OMEGA.mint(staking, amount);
    }

    function topUp(address _token, uint256 _amount) external {
        require(isReserveToken[_token]);
        IERC20(_token).transferFrom(msg.sender, address(this), _amount);
        totalReserves += pricer.valueOf(_token, _amount);
    }

    function excessReserves() public view returns (uint256) {
        uint256 supply = OMEGA.totalSupply();
        return totalReserves > supply ? totalReserves - supply : 0;
    }
}
