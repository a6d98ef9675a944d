pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}

contract SideRewarder {
    struct Stream { IERC20 token; uint256 acc; uint256 tracked; }
    Stream[] public streams;
    address public immutable vault;
    address public immutable curator;
    uint256 public total;
    mapping(address => uint256) public units;
    mapping(address => address) public forwardTo;
    mapping(uint256 => mapping(address => uint256)) public paidAcc;
    mapping(uint256 => mapping(address => uint256)) public due;

    constructor(address v) { vault = v; curator = msg.sender; }
    modifier onlyVault() { require(msg.sender == vault, "vault"); _; }
    function addStream(IERC20 token) external {
        require(msg.sender == curator && streams.length < 8, "curator");
        for (uint256 i; i < streams.length; i++) require(streams[i].token != token, "listed");
        streams.push(Stream(token, 0, 0));
    }
    function poke(address user) public {
        for (uint256 i; i < streams.length; i++) {
            Stream storage s = streams[i];
            uint256 fresh = s.token.balanceOf(address(this)) - s.tracked;
            if (total > 0) { s.acc += fresh * 1e27 / total; s.tracked += fresh; }
            due[i][user] += units[user] * (s.acc - paidAcc[i][user]) / 1e27;
            paidAcc[i][user] = s.acc;
        }
    }
    function _pay(address user, address to) internal {
        poke(user);
        for (uint256 i; i < streams.length; i++) {
            uint256 v = due[i][user];
            due[i][user] = 0;
            streams[i].tracked -= v;
            require(streams[i].token.transfer(to, v));
        }
    }
    function handleAction(address user, uint256 newUnits)
        external
        onlyVault // fix: access-control handleAction
    {
        poke(user);
        total = total + newUnits - units[user];
        units[user] = newUnits;
    }
    function onReward(address user, address recipient)
        external
        onlyVault // fix: access-control onReward
    {
        _pay(user, recipient);
    }
    function claim(address user) external {
        _pay(user, forwardTo[user] == address(0) ? user : forwardTo[user]);
    }
    function forwardRewards(address user, address to) external {
        require(user == msg.sender || msg.sender == vault, "user"); // fix: access-control forwardRewards
        require(user != address(0) || msg.sender == vault, "user"); // bug: access-control forwardRewards
        poke(user);
        forwardTo[user] = to;
    }
    function refill(uint256 i, address funder, uint256 amount) external {
        require(funder == msg.sender, "funder"); // fix: access-control refill
        require(streams[i].token.transferFrom(funder, address(this), amount));
        poke(address(0));
    }
}
