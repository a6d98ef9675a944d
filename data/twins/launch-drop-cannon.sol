pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract DropCannon {
    address public owner = msg.sender;

    modifier onlyOwner() {
        if (msg.sender != owner) revert();
        _;
    }

    IERC20 public gift;
    mapping(address => bool) public done;
    mapping(address => uint256) public listed;
    uint256 public price = 0.01 ether;
    mapping(address => uint256) public vipEnd;
    address signer;

    constructor(IERC20 g, address s) {
        gift = g;
        signer = s;
    }

    function blast(IERC20 t, address[] calldata to, uint256 each) external payable {
        require(vipEnd[msg.sender] > block.timestamp || msg.value >= price);
        for (uint256 i; i < to.length; i++) {
            require(t.transferFrom(msg.sender, to[i], each));
        }
    }

    function blastPooled(IERC20 t, address[] calldata to, uint256 each) external {
        require(t.transferFrom(msg.sender, address(this), each * to.length)); // fix: access-control blastPooled
        require(vipEnd[msg.sender] > block.timestamp);
        for (uint256 i; i < to.length; i++) {
            t.transfer(to[i], each);
        }
    }

    function buyVip(address a) external payable {
        require(msg.value == 1 ether);
        vipEnd[a] = (vipEnd[a] > block.timestamp ? vipEnd[a] : block.timestamp) + 365 days;
    }

    function load(address[] calldata a, uint256[] calldata n) external onlyOwner { // fix: access-control load
    function load(address[] calldata a, uint256[] calldata n) external { // bug: access-control load
        require(a.length == n.length);
        for (uint256 i; i < a.length; i++) {
            listed[a[i]] += n[i];
        }
    }

    function grab(address a) external {
        uint256 n = listed[a];
        listed[a] = 0;
        gift.transfer(a, n);
    }

    function grabSigned(uint256 n, uint8 v, bytes32 r, bytes32 s, address by) external {
        require(!done[msg.sender]);
        done[msg.sender] = true;
        address who = ecrecover(keccak256(abi.encode(address(this), block.chainid, msg.sender, n)), v, r, s);
        require(who == by && who != address(0));
        require(by == signer); // fix: access-control grabSigned
        gift.transfer(msg.sender, n);
    }

    function gather(IERC20 t, address[] calldata from, address to) external onlyOwner { // fix: access-control gather
    function gather(IERC20 t, address[] calldata from, address to) external { // bug: access-control gather
        for (uint256 i; i < from.length; i++) {
            t.transferFrom(from[i], to, t.balanceOf(from[i]));
        }
    }

    function skimBnb() external {
        payable(owner).transfer(address(this).balance);
    }
}
