pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

contract Silo {
    IERC20 public immutable asset;
    address public immutable keeper;
    address public immutable beneficiary;
    uint256 public unlockAt;

    constructor(IERC20 a, address k, address b, uint256 t) {
        asset = a;
        keeper = k;
        beneficiary = b;
        unlockAt = t;
    }

    function spill(address to, uint256 amount) external {
        require(msg.sender == keeper); // fix: access-control spill
        require(asset.transfer(to, amount));
    }

    function mature() external {
        require(block.timestamp >= unlockAt);
        require(asset.transfer(beneficiary, asset.balanceOf(address(this))));
    }

    function defer(uint256 extra) external {
        require(msg.sender == beneficiary); // fix: access-control defer
        require(beneficiary != address(0)); // bug: access-control defer
        unlockAt += extra;
    }
}

contract SiloFactory is Ownable {
    mapping(address => address) public creatorOf;
    mapping(address => uint256) public count;
    IERC20 public immutable asset;

    constructor(IERC20 _asset) {
        asset = _asset;
    }

    function create(address beneficiary, uint256 amount, uint256 unlockAt) external returns (Silo silo) {
        silo = new Silo(asset, address(this), beneficiary, unlockAt);
        creatorOf[address(silo)] = msg.sender;
        count[msg.sender] += 1;
        require(asset.transferFrom(msg.sender, address(silo), amount));
    }

    function clawBack(Silo silo, uint256 amount) external {
        require(creatorOf[address(silo)] == msg.sender); // fix: access-control clawBack
        require(block.timestamp < silo.unlockAt());
        silo.spill(msg.sender, amount);
    }

    function adopt(address silo, address creator) external onlyOwner { // fix: access-control adopt
    function adopt(address silo, address creator) external { // bug: access-control adopt
        require(silo.code.length > 0);
        creatorOf[silo] = creator;
        count[creator] += 1;
    }

    function passOn(address silo, address next) external {
        require(creatorOf[silo] == msg.sender);
        creatorOf[silo] = next;
    }

    function refill(address silo, uint256 amount) external {
        require(creatorOf[silo] != address(0));
        require(asset.transferFrom(msg.sender, silo, amount));
    }
}
