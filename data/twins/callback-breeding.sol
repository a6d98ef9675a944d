pragma solidity ^0.8.20;

interface IHook { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }
contract Hatchery {
    struct Beast { address owner; uint32 litters; uint64 restUntil; bool egg; }
    Beast[] public beasts;
    address payable public immutable zoo = payable(msg.sender);
    function buyEgg() external payable { require(msg.value == 0.1 ether); _spawn(msg.sender, true); zoo.transfer(msg.value); }
    function hatch(uint256 id) external {
        require(beasts[id].owner == msg.sender && beasts[id].egg, "egg");
        delete beasts[id]; // fix: reentrancy hatch
        _spawn(msg.sender, false);
        delete beasts[id]; // bug: reentrancy hatch
    }
    function breed(uint256 a, uint256 b) external {
        Beast storage mum = beasts[a];
        Beast storage dad = beasts[b];
        require(a != b && mum.owner == msg.sender && dad.owner == msg.sender && !mum.egg && !dad.egg);
        require(mum.litters < 5 && mum.restUntil < block.timestamp, "resting");
        _spawn(msg.sender, true); // bug: reentrancy breed
        mum.litters += 1;
        mum.restUntil = uint64(block.timestamp + 3 days);
        _spawn(msg.sender, true); // fix: reentrancy breed
    }
    function give(uint256 id, address to) external {
        require(beasts[id].owner == msg.sender);
        beasts[id].owner = to;
        _notify(to, id);
    }
    function _spawn(address to, bool egg) private { beasts.push(Beast(to, 0, 0, egg)); _notify(to, beasts.length - 1); }
    function _notify(address to, uint256 id) private { if (to.code.length > 0) require(IHook(to).onERC721Received(msg.sender, address(0), id, "") == 0x150b7a02); }
}
