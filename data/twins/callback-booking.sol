pragma solidity ^0.8.20;

contract RoomBooking {
    enum Stage { None, Held, Stayed, Closed }
    struct Stay { address guest; address host; uint64 start; Stage stage; uint256 rent; uint256 bond; }
    Stay[] public stays;
    error Refused();
    function book(address host, uint64 start, uint256 bond) external payable {
        stays.push(Stay(msg.sender, host, start, Stage.Held, msg.value - bond, bond));
    }
    function cancel(uint256 id) external {
        Stay storage s = stays[id];
        if (s.guest != msg.sender || s.stage != Stage.Held || block.timestamp >= s.start) revert Refused();
        s.stage = Stage.Closed; // fix: reentrancy cancel
        _wire(s.guest, s.rent + s.bond);
        s.stage = Stage.Closed; // bug: reentrancy cancel
    }
    function collectRent(uint256 id) external {
        Stay memory s = stays[id];
        if (s.host != msg.sender || s.stage != Stage.Held || block.timestamp < s.start) revert Refused();
        stays[id].stage = Stage.Stayed; // fix: reentrancy collectRent
        s.stage = Stage.Stayed; // bug: reentrancy collectRent
        (bool ok, ) = s.host.call{value: s.rent}("");
        if (!ok) revert Refused();
        stays[id] = s; // bug: reentrancy collectRent
    }
    function returnBond(uint256 id) external {
        Stay storage s = stays[id];
        if (s.stage != Stage.Stayed || block.timestamp < s.start + 7 days) revert Refused();
        payable(s.guest).transfer(s.bond); // fix: reentrancy returnBond
        _wire(s.guest, s.bond); // bug: reentrancy returnBond
        delete stays[id];
    }
    function _wire(address to, uint256 sum) private {
        (bool ok, ) = to.call{value: sum}("");
        if (!ok) revert Refused();
    }
}
