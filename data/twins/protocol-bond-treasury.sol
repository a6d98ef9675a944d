pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

interface IValuer {
    function worth(address token, uint256 amount) external view returns (uint256);
}

contract ReserveTreasury {
    enum Permit { Depositor, Spender, RewardManager, Debtor }
    IERC20 public immutable native;
    IERC20 public immutable reserveToken;
    IValuer public immutable valuer;
    address public immutable policy;
    uint256 public totalReserves;
    uint256 public totalLent;
    mapping(Permit => mapping(address => bool)) public permissions;
    mapping(Permit => mapping(address => uint256)) public queuedAt;
    mapping(address => uint256) public debtOf;

    constructor(IERC20 _native, IERC20 _reserve, IValuer _valuer) {
        native = _native;
        reserveToken = _reserve;
        valuer = _valuer;
        policy = msg.sender;
    }

    function excessReserves() public view returns (uint256) {
        return totalReserves - native.totalSupply();
    }

    function queuePermit(Permit _kind, address _who) external {
        require(msg.sender == policy, "policy"); // fix: access-control queuePermit
        require(_who != address(0) && !permissions[_kind][_who]);
        queuedAt[_kind][_who] = block.number + 6000;
    }

    function activatePermit(Permit _kind, address _who) external {
        uint256 ready = queuedAt[_kind][_who];
        require(ready != 0 && block.number >= ready, "queue");
        delete queuedAt[_kind][_who];
        permissions[_kind][_who] = true;
    }

    function mintRewards(address _recipient, uint256 _amount) external {
        require(permissions[Permit.RewardManager][msg.sender], "approved"); // fix: access-control mintRewards
        require(_amount <= excessReserves(), "reserves");
        native.mint(_recipient, _amount);
    }

    function incurDebt(uint256 _amount) external {
        require(permissions[Permit.Debtor][msg.sender], "approved"); // fix: access-control incurDebt
        uint256 value = valuer.worth(address(reserveToken), _amount);
        require(value != 0 && value <= excessReserves(), "reserves");
        debtOf[msg.sender] += _amount;
        totalLent += _amount;
        totalReserves -= value;
        require(reserveToken.transfer(msg.sender, _amount));
    }

    function repayDebt(address _debtor, uint256 _amount) external {
        require(reserveToken.transferFrom(msg.sender, address(this), _amount));
        debtOf[_debtor] -= _amount;
        totalLent -= _amount;
        totalReserves += valuer.worth(address(reserveToken), _amount);
    }

    function manage(uint256 _amount, address _allocator) external {
        require(permissions[Permit.Spender][msg.sender], "approved"); // fix: access-control manage
        require(!permissions[Permit.Debtor][msg.sender], "approved"); // bug: access-control manage
        uint256 value = valuer.worth(address(reserveToken), _amount);
        require(value <= excessReserves(), "reserves");
        totalReserves -= value;
        require(reserveToken.transfer(_allocator, _amount));
    }

    function redeemAtBacking(uint256 _amount, address _to) external {
        uint256 out = _amount * 1e18 / valuer.worth(address(reserveToken), 1e18);
        totalReserves -= _amount;
        native.burn(msg.sender, _amount);
        require(reserveToken.transfer(_to, out));
    }

    function auditReserves() external {
        uint256 held = reserveToken.balanceOf(address(this));
        totalReserves = valuer.worth(address(reserveToken), held);
    }
}
