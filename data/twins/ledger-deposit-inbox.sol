pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Pausable {
    bool public paused;
    address public pauser = msg.sender;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    function setPaused(bool state) external {
        require(msg.sender == pauser);
        paused = state;
    }
}

interface IShares {
    function rate() external view returns (uint256);
    function issue(address to, uint256 shares) external;
}

contract DepositInbox is Pausable {
    using SafeERC20 for IERC20;

    struct Slip {
        uint256 assets;
        uint256 epoch;
    }

    mapping(address => Slip) public slips;
    mapping(uint256 => uint256) public epochRate;
    uint256 public epoch = 1;
    uint256 public pending;
    IERC20 public asset;
    IShares public vault;
    address public operator;

    constructor(IERC20 asset_, IShares vault_, address operator_) {
        asset = asset_;
        vault = vault_;
        operator = operator_;
    }

    function lodge(address user, uint256 assets) external whenNotPaused {
        Slip storage s = slips[user];
        require(s.assets == 0 || s.epoch == epoch);
        asset.safeTransferFrom(msg.sender, address(this), assets);
        s.assets += assets;
        s.epoch = epoch;
        pending += assets;
    }

    function cancelFor(address user, address refundTo) external {
        require(msg.sender == user); // fix: access-control cancelFor
        Slip memory s = slips[user];
        require(s.epoch == epoch);
        delete slips[user];
        pending -= s.assets;
        asset.safeTransfer(refundTo, s.assets);
    }

    function closeEpoch(uint256 rate) external whenNotPaused {
        require(msg.sender == operator); // fix: access-control closeEpoch
        require(rate > 0);
        epochRate[epoch++] = rate;
        uint256 batch = pending;
        pending = 0;
        asset.safeTransfer(address(vault), batch);
    }

    function collectTo(address user, address receiver) external {
        require(msg.sender == user); // fix: access-control collectTo
        require(msg.sender == receiver); // bug: access-control collectTo
        _convert(user, receiver);
    }

    function inKind(address user, uint256 value) external whenNotPaused {
        require(msg.sender == operator); // fix: access-control inKind
        vault.issue(user, value * 1e18 / vault.rate());
    }

    function collectMany(address[] calldata users) external {
        for (uint256 i; i < users.length; ++i) {
            _convert(users[i], users[i]);
        }
    }

    function _convert(address user, address receiver) internal {
        Slip memory s = slips[user];
        require(s.assets > 0 && s.epoch < epoch);
        delete slips[user];
        vault.issue(receiver, s.assets * 1e18 / epochRate[s.epoch]);
    }
}
