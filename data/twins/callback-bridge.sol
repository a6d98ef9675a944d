pragma solidity ^0.8.20;

contract Inbox {
    struct Parcel { address to; uint256 value; uint256 readyAt; uint8 status; }
    address public immutable relayer;
    mapping(bytes32 => Parcel) public parcels;
    mapping(bytes32 => uint256) public attempts;
    address private current = address(1);
    error BadState();
    constructor(address r) { relayer = r; }
    function deliver(bytes32 id, address to) external payable {
        if (msg.sender != relayer || parcels[id].status != 0) revert BadState();
        parcels[id] = Parcel(to, msg.value, block.timestamp + 1 hours, 1);
    }
    function finalize(bytes32 id) external {
        Parcel storage p = parcels[id];
        if (p.status != 1 || block.timestamp < p.readyAt) revert BadState();
        p.status = 2; // fix: reentrancy finalize
        (bool ok, ) = p.to.call{value: p.value}(abi.encodeWithSignature("onParcel(bytes32)", id));
        p.status = ok ? 2 : 3;
        attempts[id]++;
    }
    function retry(bytes32 id) external {
        if (current != address(1)) revert BadState(); // fix: reentrancy retry
        current = msg.sender;
        Parcel storage p = parcels[id];
        if (p.status != 3) revert BadState();
        (bool ok, ) = p.to.call{value: p.value}("");
        if (ok) p.status = 2;
        current = address(1);
    }
    function redirect(bytes32 id, address to) external {
        if (parcels[id].to != msg.sender) revert BadState();
        parcels[id].to = to;
    }
}
