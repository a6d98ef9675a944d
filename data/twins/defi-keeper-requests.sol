pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IPerpCore {
    function increase(address account, uint256 collateral, uint256 size) external;
    function markPrice() external view returns (uint256);
}

contract RequestRouter is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Request { address account; uint128 collateral; uint128 size; uint256 acceptable; uint256 fee; uint256 createdAt; }
    IPerpCore public immutable core;
    IERC20 public immutable usdc;
    mapping(address => bool) public isKeeper;
    mapping(uint256 => Request) public requests;
    mapping(address => uint256[]) internal byAccount;
    mapping(address => uint256) public gasCredit;
    mapping(address => uint256) public returned;
    uint256 public first;
    uint256 public last;
    modifier onlyKeeper() {
        require(isKeeper[msg.sender], "keeper");
        _;
    }
    constructor(IPerpCore _core, IERC20 _usdc) {
        core = _core;
        usdc = _usdc;
        isKeeper[msg.sender] = true;
    }
    function createRequest(uint128 _collateral, uint128 _size, uint256 _acceptable) external payable nonReentrant {
        usdc.safeTransferFrom(msg.sender, address(this), _collateral);
        byAccount[msg.sender].push(last);
        requests[last++] = Request(msg.sender, _collateral, _size, _acceptable, msg.value, block.timestamp);
    }
    function _execute(Request memory _r) internal {
        if (core.markPrice() > _r.acceptable) {
            returned[_r.account] += _r.collateral;
        } else {
            usdc.forceApprove(address(core), _r.collateral);
            try core.increase(_r.account, _r.collateral, _r.size) {
                gasCredit[msg.sender] += _r.fee / 2;
            } catch {
                returned[_r.account] += _r.collateral;
            }
        }
        gasCredit[_r.account] += _r.fee / 2; // fix: denial-of-service executeUpTo
        (bool ok,) = _r.account.call{value: _r.fee / 2}(""); // bug: denial-of-service executeUpTo
        require(ok, "refund"); // bug: denial-of-service executeUpTo
    }
    function executeUpTo(uint256 _end) external onlyKeeper nonReentrant {
        if (_end > last) _end = last;
        while (first < _end) {
            Request memory r = requests[first];
            delete requests[first++];
            if (r.account != address(0)) _execute(r);
        }
    }
    function expire(uint256 _max) external onlyKeeper nonReentrant { // fix: denial-of-service expire
    function expire() external onlyKeeper nonReentrant { // bug: denial-of-service expire
        uint256 i = first;
        uint256 stop = i + _max < last ? i + _max : last; // fix: denial-of-service expire
        uint256 stop = last; // bug: denial-of-service expire
        for (; i < stop; i++) {
            Request memory r = requests[i];
            if (r.createdAt + 1 hours > block.timestamp) break;
            delete requests[i];
            returned[r.account] += r.collateral;
            gasCredit[r.account] += r.fee;
        }
        first = i;
    }
    function cancel(uint256 _id) external nonReentrant { // fix: reentrancy cancel
    function cancel(uint256 _id) external { // bug: reentrancy cancel
        Request memory r = requests[_id];
        require(r.account == msg.sender && r.createdAt + 3 minutes < block.timestamp, "early");
        usdc.safeTransfer(msg.sender, r.collateral);
        (bool ok,) = msg.sender.call{value: r.fee}("");
        require(ok, "refund");
        delete requests[_id];
    }
    function cancelAllMine() external nonReentrant {
        uint256[] storage ids = byAccount[msg.sender];
        for (uint256 i; i < ids.length; i++) {
            Request memory r = requests[ids[i]];
            delete requests[ids[i]];
            returned[msg.sender] += r.collateral;
            gasCredit[msg.sender] += r.fee;
        }
        delete byAccount[msg.sender];
    }
    function addCollateral(uint256 _id, uint256 _extra) external nonReentrant {
        Request storage r = requests[_id];
        require(r.account == msg.sender, "account");
        usdc.safeTransferFrom(msg.sender, address(this), _extra);
        require(_extra <= 1e15, "size");
        r.collateral += uint128(_extra);
    }
    function sweepCredits(uint256 _tokens) external nonReentrant {
        uint256 eth = gasCredit[msg.sender];
        gasCredit[msg.sender] = 0;
        require(_tokens <= returned[msg.sender], "credit"); // fix: arithmetic sweepCredits
        unchecked {
            returned[msg.sender] -= _tokens;
        }
        usdc.safeTransfer(msg.sender, _tokens);
        (bool ok,) = msg.sender.call{value: eth}("");
        require(ok, "refund");
    }
}
