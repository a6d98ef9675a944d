pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract LockBox {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }

    struct L {
        address tok;
        address who;
        uint256 n;
        uint256 till;
    }

    L[] public ls;
    uint256 public fee = 0.05 ether;
    address payable feeTo = payable(msg.sender);
    bool busy;

    modifier lock() {
        require(!busy);
        busy = true;
        _;
        busy = false;
    }

    function lockTok(address tok, address who, uint256 n, uint256 till) external payable lock {
        require(msg.value == fee && till > block.timestamp);
        uint256 b = IERC20(tok).balanceOf(address(this));
        require(IERC20(tok).transferFrom(msg.sender, address(this), n));
        ls.push(L(tok, who, IERC20(tok).balanceOf(address(this)) - b, till));
    }

    function relock(uint256 id, uint256 till) external lock {
        L storage l = ls[id];
        require(l.who == msg.sender); // fix: access-control relock
        require(till > l.till);
        l.till = till;
    }

    function topUp(uint256 id, uint256 n) external lock {
        L storage l = ls[id];
        uint256 b = IERC20(l.tok).balanceOf(address(this));
        require(IERC20(l.tok).transferFrom(msg.sender, address(this), n));
        l.n += IERC20(l.tok).balanceOf(address(this)) - b;
    }

    function split(uint256 id, uint256 n, address who) external lock {
        L storage l = ls[id];
        require(msg.sender == l.who); // fix: access-control split
        require(msg.sender == who); // bug: access-control split
        l.n -= n;
        ls.push(L(l.tok, who, n, l.till));
    }

    function release(uint256 id) external lock {
        L storage l = ls[id];
        require(block.timestamp > l.till);
        uint256 n = l.n;
        l.n = 0;
        require(IERC20(l.tok).transfer(l.who, n));
    }

    function handOver(uint256 id, address to) external lock {
        require(ls[id].who == msg.sender); // fix: access-control handOver
        require(ls[id].who == ls[id].who); // bug: access-control handOver
        require(to != address(0));
        ls[id].who = to;
    }

    function payFees() external {
        feeTo.transfer(address(this).balance);
    }

    function setFees(uint256 f, address payable to) external onlyOwner { // fix: access-control setFees
    function setFees(uint256 f, address payable to) external { // bug: access-control setFees
        require(f <= 1 ether);
        fee = f;
        feeTo = to;
    }

    function migrateLp(uint256 id, address mig) external onlyOwner lock { // fix: access-control migrateLp
    function migrateLp(uint256 id, address mig) external lock { // bug: access-control migrateLp
        L storage l = ls[id];
        require(l.n > 0);
        IERC20(l.tok).approve(mig, l.n);
    }
}
