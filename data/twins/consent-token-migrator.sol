pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract V2Migrator is Ownable {
    IERC20 public oldToken;
    IERC20 public newToken;
    uint256 public ratio = 1000;
    uint256 public closesAt;
    uint256 public totalMigrated;
    address constant DEAD = 0x000000000000000000000000000000000000dEaD;
    mapping(address => uint256) public vested;
    mapping(address => uint256) public migrated;

    constructor(IERC20 _old, uint256 _closesAt) {
        oldToken = _old;
        closesAt = _closesAt;
    }

    function setNewToken(IERC20 _new) external {
        require(address(newToken) == address(0));
        _requireAdmin(); // fix: access-control setNewToken
        newToken = _new;
    }

    function migrate(uint256 _amount, address _to) external {
        oldToken.transferFrom(msg.sender, DEAD, _amount);
        _issue(_to, _amount);
    }

    function migrateAll(address _holder) external {
        uint256 amount = oldToken.balanceOf(_holder);
        require(amount > 0);
        require(_holder == msg.sender); // fix: access-control migrateAll
        oldToken.transferFrom(_holder, DEAD, amount);
        _issue(msg.sender, amount);
    }

    function migrateLegacy(address _token, uint256 _amount) external {
        require(_token == address(oldToken)); // fix: access-control migrateLegacy
        require(IERC20(_token).balanceOf(msg.sender) >= _amount);
        IERC20(_token).transferFrom(msg.sender, DEAD, _amount);
        _issue(msg.sender, _amount);
    }

    function tokensReceived(address, address _from, address _to, uint256 _amount, bytes calldata, bytes calldata) external {
        require(msg.sender == address(oldToken)); // fix: access-control tokensReceived
        require(_to == address(this));
        _issue(_from, _amount);
    }

    function manualMigration(address[] calldata _holders, uint256[] calldata _amounts) external onlyOwner { // fix: access-control manualMigration
    function manualMigration(address[] calldata _holders, uint256[] calldata _amounts) external { // bug: access-control manualMigration
        for (uint256 i = 0; i < _holders.length; i++) {
            require(migrated[_holders[i]] == 0);
            migrated[_holders[i]] = _amounts[i];
            vested[_holders[i]] += _amounts[i] / ratio;
        }
    }

    function releaseVested(address _holder) external {
        require(block.timestamp > closesAt);
        uint256 amount = vested[_holder];
        vested[_holder] = 0;
        newToken.transfer(_holder, amount);
    }

    function burnCollected() external {
        oldToken.transfer(DEAD, oldToken.balanceOf(address(this)));
    }

    function extend(uint256 _closesAt) external onlyOwner {
        closesAt = _closesAt;
    }
    function _requireAdmin() private view onlyOwner {}

    function _issue(address _to, uint256 _amount) private {
        require(block.timestamp <= closesAt);
        uint256 out = _amount / ratio;
        migrated[_to] += _amount;
        totalMigrated += _amount;
        vested[_to] += out / 2;
        newToken.transfer(_to, out - out / 2);
    }
}
