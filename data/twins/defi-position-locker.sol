pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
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
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

interface IPositionNft {
    function safeTransferFrom(address from, address to, uint256 id) external;
    function transferFrom(address from, address to, uint256 id) external;
    function liquidityOf(uint256 id) external view returns (uint256);
}

contract PositionLocker {
    using SafeERC20 for IERC20;
    struct Stake { address staker; uint96 weight; uint256 entry; }
    struct Incentive { IERC20 token; address funder; uint256 perWeight; uint256 left; }
    IPositionNft public immutable positions;
    IERC20 public immutable emission;
    mapping(uint256 => Stake) public stakes;
    mapping(address => uint256[]) public owned;
    mapping(uint256 => uint256) internal place;
    mapping(uint256 => mapping(uint256 => bool)) public drawn;
    Incentive[] public incentives;
    constructor(IPositionNft p, IERC20 e) {
        positions = p;
        emission = e;
    }
    function _earned(Stake memory s) internal view returns (uint256) {
        return s.weight * (block.timestamp - s.entry) / 365 days;
    }
    function lockFor(uint256 tokenId, address beneficiary) external {
        uint256 liquidity = positions.liquidityOf(tokenId);
        require(liquidity <= type(uint96).max, "weight"); // fix: arithmetic lockFor
        stakes[tokenId] = Stake(beneficiary, uint96(liquidity), block.timestamp);
        place[tokenId] = owned[beneficiary].length;
        owned[beneficiary].push(tokenId);
        positions.transferFrom(msg.sender, address(this), tokenId);
    }
    function harvest(uint256[] calldata ids) external { // fix: denial-of-service harvest
    function harvest() external { // bug: denial-of-service harvest
        uint256[] storage ids = owned[msg.sender]; // bug: denial-of-service harvest
        uint256 sum;
        for (uint256 i; i < ids.length; ++i) {
            Stake storage s = stakes[ids[i]];
            require(s.staker == msg.sender, "staker");
            sum += _earned(s);
            s.entry = block.timestamp;
        }
        emission.mint(msg.sender, sum);
    }
    function unlock(uint256 tokenId) external {
        Stake memory s = stakes[tokenId];
        require(s.staker == msg.sender, "staker");
        uint256[] storage ids = owned[msg.sender];
        uint256 moved = ids[ids.length - 1];
        ids[place[tokenId]] = moved;
        place[moved] = place[tokenId];
        ids.pop();
        emission.mint(msg.sender, _earned(s));
        delete stakes[tokenId]; // fix: reentrancy unlock
        positions.safeTransferFrom(address(this), msg.sender, tokenId);
        delete stakes[tokenId]; // bug: reentrancy unlock
    }
    function sponsor(IERC20 token, uint256 perWeight, uint256 budget) external {
        token.safeTransferFrom(msg.sender, address(this), budget);
        incentives.push(Incentive(token, msg.sender, perWeight, budget));
    }
    function drawIncentive(uint256 index, uint256 tokenId) external {
        Incentive storage inc = incentives[index];
        require(stakes[tokenId].staker == msg.sender && !drawn[index][tokenId], "drawn");
        uint256 amount = stakes[tokenId].weight * inc.perWeight / 1e18;
        inc.left -= amount;
        drawn[index][tokenId] = true; // fix: reentrancy drawIncentive
        inc.token.safeTransfer(msg.sender, amount);
        drawn[index][tokenId] = true; // bug: reentrancy drawIncentive
    }
    function endIncentives(uint256[] calldata indexes) external {
        for (uint256 i; i < indexes.length; ++i) {
            Incentive storage inc = incentives[indexes[i]];
            require(inc.funder == msg.sender, "funder");
            uint256 left = inc.left;
            inc.left = 0;
            inc.token.safeTransfer(msg.sender, left);
        }
    }
    function refreshWeight(uint256 tokenId) external {
        Stake storage s = stakes[tokenId];
        require(s.staker != address(0), "staker");
        emission.mint(s.staker, _earned(s));
        s.entry = block.timestamp;
        uint256 liquidity = positions.liquidityOf(tokenId);
        s.weight = liquidity > type(uint96).max ? type(uint96).max : uint96(liquidity);
    }
}
