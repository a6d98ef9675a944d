pragma solidity ^0.8.20;

interface IErc { function balanceOf(address) external view returns (uint256); function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
contract ShareVaults {
    struct Vault { uint256 assets; uint256 shares; }
    mapping(IErc => Vault) public vaults;
    mapping(IErc => mapping(address => uint256)) public sharesOf;
    mapping(IErc => mapping(address => uint256)) public queued;
    function mint(IErc t, uint256 amount, uint256 minShares) external {
        Vault storage v = vaults[t];
        uint256 pre = t.balanceOf(address(this)); // bug: reentrancy mint
        require(t.transferFrom(msg.sender, address(this), amount));
        amount = t.balanceOf(address(this)) - pre; // bug: reentrancy mint
        uint256 s = v.shares == 0 ? amount : amount * v.shares / v.assets;
        require(s >= minShares);
        v.assets += amount;
        v.shares += s;
        sharesOf[t][msg.sender] += s;
    }
    function redeem(IErc t, uint256 s) external {
        Vault storage v = vaults[t];
        uint256 amount = s * v.assets / v.shares;
        sharesOf[t][msg.sender] -= s;
        v.shares -= s;
        v.assets -= amount; // fix: reentrancy redeem
        require(t.transfer(msg.sender, amount));
        v.assets -= amount; // bug: reentrancy redeem
    }
    function leaveFor(IErc t, address who, uint256 amount) external {
        require(t.transferFrom(msg.sender, address(this), amount));
        queued[t][who] += amount;
    }
    function pickUp(IErc[] calldata list) external {
        for (uint256 i; i != list.length; ++i) {
            uint256 q = queued[list[i]][msg.sender];
            queued[list[i]][msg.sender] = 0; // fix: reentrancy pickUp
            require(list[i].transfer(msg.sender, q));
            queued[list[i]][msg.sender] = 0; // bug: reentrancy pickUp
        }
    }
}
