pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IYieldSource { function put(uint256 n) external; function take(uint256 n, address to) external; function value() external view returns (uint256); }
interface IBeacon { function request() external returns (uint256); }
contract PrizeSavings {
    uint256 constant SEAT = 1000e6;
    IERC20 immutable token;
    IBeacon immutable beacon;
    address immutable steward = msg.sender;
    IYieldSource public source;
    address[] public seats;
    uint256 public pending;
    uint256 public word;
    uint256 public drawAt;
    error Busy();
    error Sender();
    constructor(IERC20 t, IBeacon b, IYieldSource s) { token = t; beacon = b; source = s; }
    function sit(address saver) external {
        if (pending != 0) revert Busy();
        seats.push(saver);
        require(token.transferFrom(msg.sender, address(this), SEAT));
        token.approve(address(source), SEAT);
        source.put(SEAT);
    }
    function stand(uint256 i) external {
        if (pending != 0) revert Busy();
        if (seats[i] != msg.sender) revert Sender(); // fix: access-control stand
        seats[i] = seats[seats.length - 1];
        seats.pop();
        source.take(SEAT, msg.sender);
    }
    function startDraw() external {
        if (pending != 0 || block.timestamp < drawAt || seats.length == 0) revert Busy();
        drawAt = block.timestamp + 7 days;
        pending = beacon.request();
    }
    function onRandom(uint256 id, uint256 value) external {
        if (msg.sender != address(beacon)) revert Sender();
        if (id == pending) word = value;
    }
    function award() external {
        if (word == 0) revert Busy();
        uint256 pick = word % seats.length; // fix: time-manipulation award
        uint256 pick = uint256(keccak256(abi.encode(word, block.timestamp))) % seats.length; // bug: time-manipulation award
        word = 0;
        pending = 0;
        source.take(source.value() - seats.length * SEAT, seats[pick]);
    }
    function swapSource(IYieldSource next) external {
        if (msg.sender != steward) revert Sender(); // fix: access-control swapSource
        uint256 all = source.value();
        source.take(all, address(this));
        source = next;
        token.approve(address(next), all);
        next.put(all);
    }
    function recover(IERC20 other, address to) external {
        if (msg.sender != steward) revert Sender(); // fix: access-control recover
        require(other.transfer(to, other.balanceOf(address(this))));
    }
}
