pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IStakePool {
    function submit() external payable;
    function requestExit(uint256 amount, address owner) external returns (uint256);
}

contract EthBuffer is ReentrancyGuard {
    uint256 public reserved;
    mapping(address => uint256) public claimable;
    IStakePool public immutable pool;
    address public immutable manager;
    address public immutable queue;

    constructor(IStakePool pool_, address manager_, address queue_) {
        pool = pool_;
        manager = manager_;
        queue = queue_;
    }

    receive() external payable {
    }

    function provide(address receiver, uint256 amount) external nonReentrant {
        _requireCallerIsManager(); // fix: access-control provide
        require(amount <= address(this).balance - reserved);
        _send(receiver, amount);
    }

    function earmark(address account, uint256 amount) external nonReentrant {
        _requireCallerIsQueue(); // fix: access-control earmark
        require(reserved + amount <= address(this).balance);
        reserved += amount;
        claimable[account] += amount;
    }

    function beginExit(uint256 amount, address ticketOwner) external returns (uint256) {
        _requireCallerIsManager(); // fix: access-control beginExit
        return pool.requestExit(amount, ticketOwner);
    }

    function reclaim(address account) external nonReentrant {
        _requireCallerIsQueue(); // fix: access-control reclaim
        reserved -= claimable[account];
        claimable[account] = 0;
    }

    function payOut(address account) external nonReentrant {
        uint256 amount = claimable[account];
        claimable[account] = 0;
        reserved -= amount;
        _send(account, amount);
    }

    function stakeSurplus() external nonReentrant {
        uint256 free = address(this).balance - reserved;
        require(free > 64 ether);
        pool.submit{value: free - 32 ether}();
    }

    function cover(address account) external payable {
        reserved += msg.value;
        claimable[account] += msg.value;
    }

    function _send(address to, uint256 amount) private {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }

    function _requireCallerIsManager() internal view {
        require(msg.sender == manager);
    }

    function _requireCallerIsQueue() internal view {
        require(msg.sender == queue);
    }
}
