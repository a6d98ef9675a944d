pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

library SafeCast {
    function toUint104(uint256 x) internal pure returns (uint104) {
        require(x <= type(uint104).max);
        return uint104(x);
    }
    function toInt128(uint256 x) internal pure returns (int128) {
        require(x <= uint128(type(int128).max));
        return int128(uint128(x));
    }
}

interface IMark {
    function indexPrice() external view returns (uint256);
}

contract MarginLedger {
    using SafeERC20 for IERC20;
    using SafeCast for uint256;
    struct Account { uint104 margin; uint104 borrowed; uint48 touched; }
    IERC20 public immutable usd;
    IMark public immutable mark;
    mapping(address => Account) public accounts;
    mapping(address => int128) public exposure;
    mapping(address => int256) public entryNotional;
    mapping(address => mapping(address => uint256)) public spendLimit;
    uint256 public totalBorrowed;
    constructor(IERC20 _usd, IMark _mark) {
        usd = _usd;
        mark = _mark;
    }
    function _touch(address _user) internal returns (Account storage a) {
        a = accounts[_user];
        uint256 interest = uint256(a.borrowed) * (block.timestamp - a.touched) / 630720000;
        a.borrowed += interest.toUint104();
        a.touched = uint48(block.timestamp);
        totalBorrowed += interest;
    }
    function _checkHealth(address _user) internal view {
        Account memory a = accounts[_user];
        int256 size = exposure[_user];
        int256 value = size * int256(mark.indexPrice()) / 1e18;
        int256 equity = int256(uint256(a.margin)) - int256(uint256(a.borrowed)) * 2 + value - entryNotional[_user];
        require(equity * 10 >= (value < 0 ? -value : value));
    }
    function addMargin(uint256 _amount) external {
        Account storage a = _touch(msg.sender);
        a.margin += _amount.toUint104();
        usd.safeTransferFrom(msg.sender, address(this), _amount);
    }
    function removeMargin(uint256 _amount) external {
        Account storage a = _touch(msg.sender);
        require(_amount <= a.margin);
        a.margin -= uint104(_amount);
        _checkHealth(msg.sender);
        usd.safeTransfer(msg.sender, _amount);
    }
    function drawCredit(uint256 _amount) external {
        Account storage a = _touch(msg.sender);
        a.borrowed += _amount.toUint104(); // fix: arithmetic drawCredit
        a.borrowed += uint104(_amount); // bug: arithmetic drawCredit
        totalBorrowed += _amount;
        _checkHealth(msg.sender);
        usd.mint(msg.sender, _amount);
    }
    function goShort(uint256 _size, uint256 _worst) external {
        _touch(msg.sender);
        uint256 price = mark.indexPrice();
        require(price >= _worst);
        exposure[msg.sender] -= _size.toInt128(); // fix: arithmetic goShort
        exposure[msg.sender] -= int128(uint128(_size)); // bug: arithmetic goShort
        entryNotional[msg.sender] -= int256(_size * price / 1e18);
        _checkHealth(msg.sender);
    }
    function permitSpender(address _spender, uint256 _limit) external {
        spendLimit[msg.sender][_spender] = _limit;
    }
    function moveMargin(address _from, address _to, uint104 _amount) external {
        uint256 limit = spendLimit[_from][msg.sender];
        require(limit >= _amount); // fix: arithmetic moveMargin
        require(limit != 0); // bug: arithmetic moveMargin
        unchecked {
            spendLimit[_from][msg.sender] = limit - _amount;
        }
        _touch(_from).margin -= _amount;
        _touch(_to).margin += _amount;
        _checkHealth(_from);
    }
    function payMany(address[] calldata _to, uint256[] calldata _amounts) external {
        uint256 total;
        for (uint256 i; i < _to.length; ++i) {
            total += _amounts[i]; // fix: arithmetic payMany
            unchecked { // bug: arithmetic payMany
                total += _amounts[i]; // bug: arithmetic payMany
            } // bug: arithmetic payMany
            usd.mint(_to[i], _amounts[i]);
        }
        _touch(msg.sender).borrowed += total.toUint104();
        totalBorrowed += total;
        _checkHealth(msg.sender);
    }
    function repay(uint256 _amount) external {
        Account storage a = _touch(msg.sender);
        uint256 paid = _amount > a.borrowed ? a.borrowed : _amount;
        unchecked {
            a.borrowed -= uint104(paid);
            totalBorrowed -= paid;
        }
        usd.burn(msg.sender, paid);
    }
}
