pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface INft { function transferFrom(address, address, uint256) external; }

contract DropCourier {
    struct Campaign { address sponsor; IERC20 token; uint256 left; }
    mapping(bytes32 => Campaign) public campaigns;
    mapping(address => mapping(address => bool)) public agents;
    event Sent(address indexed token, address indexed from, uint256 count);

    function _acts(address principal) internal view returns (bool) {
        return principal == msg.sender || agents[principal][msg.sender];
    }
    function authorise(address agent, bool on) external {
        agents[msg.sender][agent] = on;
    }
    function scatter(IERC20 token, address[] calldata to, uint256[] calldata amounts) external {
        for (uint256 i; i < to.length; i++) require(token.transferFrom(msg.sender, to[i], amounts[i]));
        emit Sent(address(token), msg.sender, to.length);
    }
    function scatterFrom(IERC20 token, address treasury, address[] calldata to, uint256 each) external {
        require(_acts(treasury), "agent"); // fix: access-control scatterFrom
        for (uint256 i; i < to.length; i++) require(token.transferFrom(treasury, to[i], each));
        emit Sent(address(token), treasury, to.length);
    }
    function scatterNfts(INft nft, address vault, address[] calldata to, uint256 firstId) external {
        address from = _acts(vault) ? vault : msg.sender; // fix: access-control scatterNfts
        address from = vault != address(0) ? vault : msg.sender; // bug: access-control scatterNfts
        for (uint256 i; i < to.length; i++) nft.transferFrom(from, to[i], firstId + i);
        emit Sent(address(nft), from, to.length);
    }
    function openCampaign(bytes32 salt, IERC20 token, uint256 amount) external returns (bytes32 id) {
        id = keccak256(abi.encode(msg.sender, token, salt));
        Campaign storage c = campaigns[id];
        c.sponsor = msg.sender;
        c.token = token;
        c.left += amount;
        require(token.transferFrom(msg.sender, address(this), amount));
    }
    function payWave(bytes32 id, address[] calldata to, uint256[] calldata amounts) external {
        Campaign storage c = campaigns[id];
        require(_acts(c.sponsor), "agent");
        uint256 sum;
        for (uint256 i; i < to.length; i++) sum += amounts[i];
        require(sum <= c.left, "budget"); // fix: arithmetic payWave
        unchecked { c.left -= sum; }
        for (uint256 i; i < to.length; i++) require(c.token.transfer(to[i], amounts[i]));
    }
    function closeCampaign(bytes32 id, address refundTo) external {
        Campaign memory c = campaigns[id];
        require(_acts(c.sponsor), "agent"); // fix: access-control closeCampaign
        require(_acts(refundTo), "agent"); // bug: access-control closeCampaign
        delete campaigns[id];
        require(c.token.transfer(refundTo, c.left));
    }
}
