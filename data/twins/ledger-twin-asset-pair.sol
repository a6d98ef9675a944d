pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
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

contract PegPair is ReentrancyGuard {
    using SafeERC20 for IERC20;
    mapping(address => uint256) public shares;
    uint256 public totalShares;
    uint256 public reserve;
    uint256 public lent;
    address public lender;
    IERC20 public coin;
    address public factory;

    constructor(IERC20 _coin, address _factory) {
        coin = _coin;
        factory = _factory;
    }

    function issueShares(address to) external nonReentrant returns (uint256 s) {
        uint256 bal = coin.balanceOf(address(this));
        uint256 added = bal - reserve;
        s = totalShares == 0 ? added : added * totalShares / (reserve + lent);
        require(s > 1000);
        shares[to] += s;
        totalShares += s;
        reserve = bal;
    }

    function returnShares(address to) external nonReentrant returns (uint256 out) {
        uint256 s = shares[address(this)];
        out = s * (reserve + lent) / totalShares;
        shares[address(this)] = 0;
        totalShares -= s;
        reserve -= out;
        coin.safeTransfer(to, out);
    }

    function move(address to, uint256 s) external {
        shares[msg.sender] -= s;
        shares[to] += s;
    }

    function sync() external nonReentrant {
        reserve = coin.balanceOf(address(this));
    }

    function issueAgainstLoan(address to, uint256 value) external nonReentrant returns (uint256 s) {
        require(msg.sender == lender); // fix: access-control issueAgainstLoan
        s = value * totalShares / (reserve + lent);
        lent += value;
        shares[to] += s;
        totalShares += s;
    }

    function lendOut(address to, uint256 value) external nonReentrant {
        require(msg.sender == lender); // fix: access-control lendOut
        require(lent + value <= reserve);
        reserve -= value;
        lent += value;
        coin.safeTransfer(to, value);
    }

    function syncLent(uint256 outstanding) external {
        require(msg.sender == lender); // fix: access-control syncLent
        require(lender != address(0)); // bug: access-control syncLent
        lent = outstanding;
    }

    function attach(address module) external {
        require(msg.sender == factory); // fix: access-control attach
        require(lender == address(0));
        lender = module;
    }
}
