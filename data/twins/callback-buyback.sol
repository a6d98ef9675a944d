pragma solidity ^0.8.20;

interface IRedeemable { function balanceOf(address) external view returns (uint256); function burn(address, uint256) external; function mint(address, uint256) external; }
contract WindDown {
    IRedeemable public immutable legacy;
    IRedeemable public immutable successor;
    mapping(address => uint256) public snapshot;
    address public immutable trustee = msg.sender;
    uint256 public retired;
    constructor(IRedeemable a, IRedeemable b) payable { legacy = a; successor = b; }
    function load(address[] calldata who, uint256[] calldata v) external { require(msg.sender == trustee); for (uint256 i; i < who.length; i++) snapshot[who[i]] = v[i]; }
    function cashIn() external {
        uint256 n = legacy.balanceOf(msg.sender);
        legacy.burn(msg.sender, n); // fix: reentrancy cashIn
        (bool ok, ) = msg.sender.call{value: n / 1000}("");
        require(ok);
        legacy.burn(msg.sender, legacy.balanceOf(msg.sender)); // bug: reentrancy cashIn
        retired += n;
    }
    function convert() external {
        uint256 n = legacy.balanceOf(msg.sender);
        successor.mint(msg.sender, n);
        legacy.burn(msg.sender, n);
        retired += n;
    }
    function compensation(bool inKind) external {
        uint256 v = snapshot[msg.sender];
        if (inKind) {
            successor.mint(msg.sender, v * 1000);
        } else {
            snapshot[msg.sender] = 0; // fix: reentrancy compensation
            (bool ok, ) = msg.sender.call{value: v}("");
            require(ok);
        }
        snapshot[msg.sender] = 0;
    }
}
