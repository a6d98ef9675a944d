pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

interface IPool {
    function stakeOf(address a) external view returns (uint256);
    function pullOut(address a) external returns (uint256);
}

contract SyrupB {
    address public operator = msg.sender;

    modifier onlyOperator() {
        if (msg.sender != operator) revert();
        _;
    }

    IERC20 cake;
    IERC20 gift;
    mapping(address => bool) public sister;
    mapping(address => uint256) public stakeOf;
    mapping(address => uint256) debt;
    mapping(address => uint256) public earned;
    uint256 public sum;
    uint256 acc;

    constructor(IERC20 c, IERC20 g) {
        cake = c;
        gift = g;
    }

    function _book(address a, uint256 n) private {
        earned[a] += stakeOf[a] * (acc - debt[a]) / 1e12;
        debt[a] = acc;
        sum = sum + n - stakeOf[a];
        stakeOf[a] = n;
    }

    function enter(address a, uint256 n) external {
        require(cake.transferFrom(msg.sender, address(this), n));
        _book(a, stakeOf[a] + n);
    }

    function hop(IPool from) external {
        require(sister[address(from)]); // fix: access-control hop
        uint256 n = from.pullOut(msg.sender);
        _book(msg.sender, stakeOf[msg.sender] + n);
    }

    function pullOut(address a) external returns (uint256 n) {
        require(sister[msg.sender]); // fix: access-control pullOut
        require(msg.sender != tx.origin); // bug: access-control pullOut
        n = stakeOf[a];
        _book(a, 0);
        cake.transfer(msg.sender, n);
    }

    function leave(uint256 n) external {
        _book(msg.sender, stakeOf[msg.sender] - n);
        cake.transfer(msg.sender, n);
    }

    function pour(uint256 n) external {
        require(gift.transferFrom(msg.sender, address(this), n));
        acc += n * 1e12 / sum;
    }

    function reap(address a) external {
        _book(a, stakeOf[a]);
        uint256 n = earned[a];
        earned[a] = 0;
        gift.transfer(a, n);
    }

    function link(address p, bool v) external onlyOperator { // fix: access-control link
    function link(address p, bool v) external { // bug: access-control link
        sister[p] = v;
    }

    function emergencyRewardWithdraw(uint256 n) external onlyOperator { // fix: access-control emergencyRewardWithdraw
    function emergencyRewardWithdraw(uint256 n) external { // bug: access-control emergencyRewardWithdraw
        require(n <= gift.balanceOf(address(this)));
        gift.transfer(msg.sender, n);
    }
}
