pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

interface IDirectory {
    function lookup(bytes32 name) external view returns (address);
    function ensureCaller(bytes32 name, address caller) external view;
}

contract CoverPool {
    using SafeERC20 for IERC20;
    struct Policy {
        address holder;
        uint256 limit;
        uint256 until;
    }
    IDirectory public immutable directory;
    IERC20 public immutable capital;
    uint256 public assets;
    uint256 public exposure;
    uint256 public policyCount;
    mapping(uint256 => Policy) public policies;

    modifier only(bytes32 name) {
        require(directory.lookup(name) == msg.sender);
        _;
    }

    constructor(IDirectory directory_, IERC20 capital_) {
        directory = directory_;
        capital = capital_;
    }

    function underwrite(address holder, uint256 limit, uint256 term) external only("SALES") returns (uint256 id) { // fix: access-control underwrite
    function underwrite(address holder, uint256 limit, uint256 term) external returns (uint256 id) { // bug: access-control underwrite
        require(term >= 7 days && term <= 365 days);
        require(exposure + limit <= assets * 3);
        id = ++policyCount;
        policies[id] = Policy(holder, limit, block.timestamp + term);
        exposure += limit;
    }

    function payClaim(uint256 id, uint256 loss) external only("CLAIMS") { // fix: access-control payClaim
    function payClaim(uint256 id, uint256 loss) external { // bug: access-control payClaim
        Policy storage p = policies[id];
        require(block.timestamp <= p.until);
        uint256 payout = loss > p.limit ? p.limit : loss;
        p.limit -= payout;
        exposure -= payout;
        assets -= payout;
        capital.safeTransfer(p.holder, payout);
    }

    function lapse(uint256 id) external {
        Policy storage p = policies[id];
        require(p.holder != address(0));
        require(block.timestamp > p.until);
        exposure -= p.limit;
        delete policies[id];
    }

    function rescind(uint256 id) external {
        Policy storage p = policies[id];
        require(p.holder == msg.sender || directory.lookup("CLAIMS") == msg.sender); // fix: access-control rescind
        require(block.timestamp <= p.until);
        exposure -= p.limit;
        delete policies[id];
    }

    function bookPremium(uint256 premium) external {
        directory.ensureCaller("SALES", msg.sender); // fix: access-control bookPremium
        require(premium != 0);
        uint256 brokerage = premium / 20;
        assets += premium - brokerage;
        capital.safeTransfer(directory.lookup("TREASURY"), brokerage);
    }

    function lendToManager(address to, uint256 amount) external {
        directory.ensureCaller("INVESTMENTS", msg.sender);
        require((assets - amount) * 3 >= exposure);
        assets -= amount;
        capital.safeTransfer(to, amount);
    }

    function recapitalise(uint256 amount) external {
        capital.safeTransferFrom(msg.sender, address(this), amount);
        assets += amount;
    }
}
