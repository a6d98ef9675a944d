pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

interface IEscrow {
    function ownerOf(uint256 id) external view returns (address);
    function isApprovedOrOwner(address who, uint256 id) external view returns (bool);
}

contract EpochBribe {
    using SafeERC20 for IERC20;
    address public immutable voter;
    IEscrow public immutable ve;
    IERC20 public immutable incentive;
    mapping(uint256 => uint256) public pot;
    mapping(uint256 => uint256) public supplyAt;
    mapping(uint256 => mapping(uint256 => uint256)) public weightAt;

    constructor(address _voter, IEscrow _ve, IERC20 _incentive) {
        voter = _voter;
        ve = _ve;
        incentive = _incentive;
    }

    function epoch() public view returns (uint256) {
        return block.timestamp / 1 weeks;
    }

    function _deposit(uint256 amount, uint256 tokenId) external {
        require(msg.sender == voter); // fix: access-control _deposit
        require(amount > 0);
        uint256 e = epoch();
        supplyAt[e] += amount;
        weightAt[e][tokenId] += amount;
    }

    function _withdraw(uint256 amount, uint256 tokenId) external {
        require(msg.sender == voter); // fix: access-control _withdraw
        uint256 e = epoch();
        if (amount <= weightAt[e][tokenId]) {
            supplyAt[e] -= amount;
            weightAt[e][tokenId] -= amount;
        }
    }

    function notifyRewardAmount(uint256 amount) external {
        require(amount > 0);
        uint256 held = incentive.balanceOf(address(this));
        incentive.safeTransferFrom(msg.sender, address(this), amount);
        pot[epoch()] += amount;
        require(incentive.balanceOf(address(this)) >= held + amount);
    }

    function _take(uint256 tokenId, uint256 e) internal returns (uint256 owed) {
        require(e < epoch());
        uint256 w = weightAt[e][tokenId];
        if (w == 0) return 0;
        weightAt[e][tokenId] = 0;
        owed = pot[e] * w / supplyAt[e];
    }

    function getReward(uint256 tokenId, uint256[] calldata epochs) external {
        require(ve.isApprovedOrOwner(msg.sender, tokenId)); // fix: access-control getReward
        require(ve.ownerOf(tokenId) != address(0)); // bug: access-control getReward
        uint256 total;
        for (uint256 i; i < epochs.length; ++i) {
            total += _take(tokenId, epochs[i]);
        }
        incentive.safeTransfer(msg.sender, total);
    }

    function getRewardForOwner(uint256 tokenId, uint256 e) external {
        address holder = ve.ownerOf(tokenId);
        uint256 owed = _take(tokenId, e);
        if (owed > 0) incentive.safeTransfer(holder, owed);
    }

    function rollOver(uint256 e) external {
        require(e < epoch() && supplyAt[e] == 0);
        uint256 idle = pot[e];
        pot[e] = 0;
        pot[epoch()] += idle;
    }

    function recallIncentive(uint256 amount, address to) external {
        require(msg.sender == voter); // fix: access-control recallIncentive
        uint256 e = epoch();
        require(amount <= pot[e]);
        pot[e] -= amount;
        incentive.safeTransfer(to, amount);
    }
}
