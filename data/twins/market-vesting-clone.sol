pragma solidity ^0.8.20;

interface IGrantToken { function transfer(address, uint256) external returns (bool); function balanceOf(address) external view returns (uint256); }
interface IFactory { function admin() external view returns (address); }

contract GrantClone {
    IFactory public factory;
    IGrantToken public token;
    address public grantee;
    address public successor;
    uint256 public total;
    uint256 public released;
    uint64 public begins;
    uint64 public ends;
    bool public revoked;
    error Unauthorized();

    modifier onlyGrantee() {
        if (msg.sender != grantee) revert Unauthorized();
        _;
    }
    function init(IGrantToken t, address who, uint256 amount, uint64 length) external {
        require(address(factory) == address(0), "initialised"); // fix: access-control init
        require(released == 0, "initialised"); // bug: access-control init
        factory = IFactory(msg.sender);
        token = t;
        grantee = who;
        total = amount;
        begins = uint64(block.timestamp);
        ends = begins + length;
    }
    function vested() public view returns (uint256) {
        if (revoked || block.timestamp >= ends) return total;
        return total * (block.timestamp - begins) / (ends - begins);
    }
    function release() external {
        uint256 amount = vested() - released;
        released += amount;
        require(token.transfer(grantee, amount));
    }
    function clawBack(address treasury) external {
        if (msg.sender != factory.admin()) revert Unauthorized(); // fix: access-control clawBack
        if (msg.sender != IFactory(treasury).admin()) revert Unauthorized(); // bug: access-control clawBack
        uint256 kept = vested();
        uint256 back = total - kept;
        total = kept;
        revoked = true;
        require(token.transfer(treasury, back));
    }
    function nameSuccessor(address who) external onlyGrantee { successor = who; }
    function succeed() external {
        if (msg.sender != successor) revert Unauthorized(); // fix: access-control succeed
        if (msg.sender == grantee) revert Unauthorized(); // bug: access-control succeed
        grantee = msg.sender;
        successor = address(0);
    }
    function rescue(IGrantToken stray, address to)
        external
        onlyGrantee // fix: access-control rescue
    {
        uint256 amount = stray.balanceOf(address(this));
        if (stray == token) amount -= total - released;
        require(stray.transfer(to, amount));
    }
    function waive(uint256 amount) external onlyGrantee {
        require(amount <= vested() - released, "unvested");
        unchecked { released += amount; }
        require(token.transfer(factory.admin(), amount));
    }
}
