pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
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

contract IncentivesController is Ownable {
    using SafeERC20 for IERC20;
    struct Program {
        uint256 perSecond;
        uint256 index;
        uint256 updated;
        uint256 supply;
    }
    struct Stake {
        uint256 balance;
        uint256 index;
    }
    IERC20 public immutable rewardToken;
    address public immutable pool;
    mapping(address => Program) public programs;
    mapping(address => mapping(address => Stake)) public stakes;
    mapping(address => uint256) public accrued;
    mapping(address => address) public claimer;

    constructor(IERC20 token, address lendingPool) {
        rewardToken = token;
        pool = lendingPool;
    }

    function _sync(address asset, address user) internal {
        Program storage p = programs[asset];
        if (p.supply != 0) p.index += p.perSecond * (block.timestamp - p.updated) * 1e18 / p.supply;
        p.updated = block.timestamp;
        Stake storage s = stakes[asset][user];
        accrued[user] += s.balance * (p.index - s.index) / 1e18;
        s.index = p.index;
    }

    function handleAction(address user, uint256 balance, uint256 supply) external {
        _sync(msg.sender, user);
        stakes[msg.sender][user].balance = balance;
        programs[msg.sender].supply = supply;
    }

    function afterLiquidation(address asset, address user, address liquidator, uint256 seized) external {
        require(msg.sender == pool, "POOL"); // fix: access-control afterLiquidation
        if (seized == 0) return;
        _sync(asset, user);
        _sync(asset, liquidator);
        stakes[asset][user].balance -= seized;
        stakes[asset][liquidator].balance += seized;
    }

    function configureAssets(address[] calldata assets, uint256[] calldata rates) external onlyOwner { // fix: access-control configureAssets
    function configureAssets(address[] calldata assets, uint256[] calldata rates) external { // bug: access-control configureAssets
        require(assets.length == rates.length, "LEN");
        for (uint256 i = 0; i < assets.length; i++) {
            _sync(assets[i], address(0));
            programs[assets[i]].perSecond = rates[i];
        }
    }

    function refreshUser(address[] calldata assets, address user) external {
        for (uint256 i = 0; i < assets.length; i++) {
            _sync(assets[i], user);
        }
    }

    function appointClaimer(address user, address agent) external {
        require(msg.sender == user || msg.sender == owner, "USER"); // fix: access-control appointClaimer
        require(agent != claimer[user], "SAME");
        claimer[user] = agent;
    }

    function claimOnBehalf(address asset, address user, address to) external returns (uint256 amount) {
        require(to != address(0), "TO");
        require(claimer[user] == msg.sender, "CLAIMER"); // fix: access-control claimOnBehalf
        require(claimer[user] != address(0), "CLAIMER"); // bug: access-control claimOnBehalf
        _sync(asset, user);
        amount = accrued[user];
        accrued[user] = 0;
        rewardToken.safeTransfer(to, amount);
    }

    function pushRewards(address asset, address user) external returns (uint256 amount) {
        _sync(asset, user);
        amount = accrued[user];
        accrued[user] = 0;
        rewardToken.safeTransfer(user, amount);
    }
}
