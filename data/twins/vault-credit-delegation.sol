pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IRisk { function limitOf(uint256 collateral) external view returns (uint256); }
contract DelegatedMarket {
    struct Account { uint256 collateral; uint256 principal; }
    IERC20 public immutable loanToken;
    IERC20 public immutable pledgeToken;
    IRisk public immutable risk;
    uint256 public index = 1e18;
    uint256 public accruedAt = block.timestamp;
    mapping(address => Account) public accounts;
    mapping(address => mapping(address => uint256)) public creditLine;
    mapping(address => mapping(address => bool)) public authorized;
    mapping(address => uint256) public nonces;
    constructor(IERC20 l, IERC20 p, IRisk r) { loanToken = l; pledgeToken = p; risk = r; }
    function accrue() public {
        index += index * (block.timestamp - accruedAt) * 1e9 / 1e18;
        accruedAt = block.timestamp;
    }
    function delegateCredit(address to, uint256 n) external { creditLine[msg.sender][to] = n; }
    function authorizeBySig(address owner, address agent, bool on, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), owner, agent, on, nonces[owner]++));
        require(owner != address(0) && ecrecover(h, v, r, s) == owner, "sig");
        authorized[owner][agent] = on;
    }
    function pledge(address from, address onBehalf, uint256 n) external {
        require(_permitted(from), "from"); // fix: access-control pledge
        require(_permitted(onBehalf), "from"); // bug: access-control pledge
        accounts[onBehalf].collateral += n;
        require(pledgeToken.transferFrom(from, address(this), n));
    }
    function borrow(uint256 n, address onBehalf) external {
        accrue();
        if (onBehalf != msg.sender) creditLine[onBehalf][msg.sender] -= n; // fix: access-control borrow
        accounts[onBehalf].principal += n * 1e18 / index + 1;
        _check(onBehalf);
        require(loanToken.transfer(msg.sender, n));
    }
    function repay(address onBehalf, uint256 n) external {
        accrue();
        accounts[onBehalf].principal -= n * 1e18 / index;
        require(loanToken.transferFrom(msg.sender, address(this), n));
    }
    function unpledge(address onBehalf, address receiver, uint256 n) external {
        require(_permitted(onBehalf), "agent"); // fix: access-control unpledge
        accrue();
        accounts[onBehalf].collateral -= n;
        _check(onBehalf);
        require(pledgeToken.transfer(receiver, n));
    }
    function handOverDebt(address to, uint256 principal) external {
        accrue();
        require(_permitted(to), "consent"); // fix: access-control handOverDebt
        accounts[msg.sender].principal -= principal;
        accounts[to].principal += principal;
        _check(to);
    }
    function _permitted(address who) internal view returns (bool) {
        return who == msg.sender || authorized[who][msg.sender];
    }
    function _check(address who) internal view {
        require(accounts[who].principal * index / 1e18 <= risk.limitOf(accounts[who].collateral), "ltv");
    }
}
