pragma solidity ^0.8.20;

library Cast {
    error Range();
    function u112(uint256 x) internal pure returns (uint112) {
        if (x >> 112 != 0) revert Range();
        return uint112(x);
    }
}
interface IAsset {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract PackedTab {
    using Cast for uint256;
    struct Slot { uint112 free; uint112 frozen; uint32 thaw; }
    IAsset immutable asset;
    mapping(address => Slot) public slots;

    constructor(IAsset a) { asset = a; }

    function credit(address who, uint256 wad) external {
        require(asset.transferFrom(msg.sender, address(this), wad));
        slots[who].free += wad.u112();
    }
    function debit(uint256 wad) external {
        slots[msg.sender].free -= wad.u112(); // fix: arithmetic debit
        slots[msg.sender].free -= uint112(wad); // bug: arithmetic debit
        require(asset.transfer(msg.sender, wad));
    }
    function freeze(uint112 wad, uint32 period) external {
        Slot memory s = slots[msg.sender];
        s.free -= wad;
        s.frozen += wad;
        uint32 base = s.thaw > block.timestamp ? s.thaw : uint32(block.timestamp);
        require(period <= 365 days && base < block.timestamp + 365 days); // fix: arithmetic freeze
        unchecked { s.thaw = base + period; }
        slots[msg.sender] = s;
    }
    function unfreeze(address who) external {
        Slot storage s = slots[who];
        require(s.thaw <= block.timestamp);
        s.free += s.frozen;
        s.frozen = 0;
    }
    function shift(address to, uint112 wad) external {
        Slot storage s = slots[msg.sender];
        if (s.free < wad) revert Cast.Range(); // fix: arithmetic shift
        unchecked { s.free -= wad; }
        slots[to].free += wad;
    }
    function close() external {
        uint256 all = slots[msg.sender].free;
        slots[msg.sender].free = 0;
        (bool ok, bytes memory ret) = address(asset).call(abi.encodeCall(IAsset.transfer, (msg.sender, all)));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool)))); // fix: unchecked-call close
    }
}
