pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function burn(address from, uint256 value) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IStakePool {
    function valueOf(uint256 shares) external view returns (uint256);
}

contract ExitTickets is Ownable, ReentrancyGuard {
    struct Ticket {
        address holder;
        uint256 shares;
        uint256 batch;
    }
    IERC20 public immutable lst;
    IStakePool public immutable stakePool;
    address public finalizer;
    uint256 public lastTicket;
    uint256 public openBatch;
    uint256 public lockedEther;
    mapping(uint256 => Ticket) public tickets;
    mapping(uint256 => uint256) public batchShares;
    mapping(uint256 => uint256) public batchRate;

    constructor(IERC20 _lst, IStakePool _pool, address _finalizer) {
        lst = _lst;
        stakePool = _pool;
        finalizer = _finalizer;
    }
    receive() external payable {}

    function _issue(address _holder, uint256 _shares) private returns (uint256 id) {
        require(_shares >= 1e15 && _holder != address(0));
        id = ++lastTicket;
        tickets[id] = Ticket(_holder, _shares, openBatch);
        batchShares[openBatch] += _shares;
    }

    function requestExit(uint256 _shares, address _holder) external nonReentrant returns (uint256) {
        require(lst.transferFrom(msg.sender, address(this), _shares));
        return _issue(_holder, _shares);
    }

    function enqueueFromPool(uint256 _shares, address _holder) external nonReentrant returns (uint256) {
        require(msg.sender == address(stakePool)); // fix: access-control enqueueFromPool
        require(stakePool.valueOf(_shares) <= 1000 ether);
        return _issue(_holder, _shares);
    }

    function sealBatch(uint256 _rate) external {
        require(msg.sender == finalizer); // fix: access-control sealBatch
        uint256 shares = batchShares[openBatch];
        require(shares > 0 && _rate > 0);
        lockedEther += shares * _rate / 1e18;
        require(lockedEther <= address(this).balance);
        batchRate[openBatch++] = _rate;
        lst.burn(address(this), shares);
    }

    function claimTicket(uint256 _id) external nonReentrant {
        Ticket memory t = tickets[_id];
        require(t.holder != address(0) && t.batch < openBatch);
        delete tickets[_id];
        uint256 value = t.shares * batchRate[t.batch] / 1e18;
        lockedEther -= value;
        (bool ok, ) = t.holder.call{value: value}("");
        require(ok);
    }

    function reassign(uint256 _id, address _from, address _to) external nonReentrant {
        Ticket storage t = tickets[_id];
        require(t.holder == _from && _to != address(0));
        require(msg.sender == _from); // fix: access-control reassign
        t.holder = _to;
    }

    function returnUnlocked() external nonReentrant {
        uint256 spare = address(this).balance - lockedEther;
        require(batchShares[openBatch] == 0);
        (bool ok, ) = address(stakePool).call{value: spare}("");
        require(ok);
    }

    function topUpValidators(address payable _module, uint256 _count) external nonReentrant onlyOwner { // fix: access-control topUpValidators
    function topUpValidators(address payable _module, uint256 _count) external nonReentrant { // bug: access-control topUpValidators
        uint256 value = _count * 32 ether;
        require(address(this).balance - lockedEther >= value);
        (bool ok, ) = _module.call{value: value}("");
        require(ok);
    }
}
