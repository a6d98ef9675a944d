pragma solidity ^0.8.20;

contract Lodging {
    enum Door { Free, Held }
    struct Stay { address guest; address host; uint256 rent; uint256 damage; uint256 checkIn; uint256 checkOut; }
    Door private door;
    mapping(address => bool) private hostBusy;
    mapping(address => uint256) private touchedAt;
    mapping(uint256 => Stay) public stays;
    mapping(address => uint256) public hostBalance;
    mapping(address => uint256) public travelCredit;
    mapping(address => uint256) public cleaning;
    mapping(address => uint256) public nights;
    uint256 public bookings;

    function _hold() private {
        require(door == Door.Free);
        door = Door.Held;
    }

    function _free() private {
        door = Door.Free;
    }

    function reserve(address host, uint256 from, uint256 to) external payable {
        _hold();
        require(from > block.timestamp && to > from);
        uint256 damage = msg.value / 5;
        stays[++bookings] = Stay(msg.sender, host, msg.value - damage, damage, from, to);
        _free();
    }

    function cancelStay(uint256 id) external {
        _hold();
        Stay memory s = stays[id];
        require(s.guest == msg.sender && block.timestamp < s.checkIn);
        uint256 kept = s.checkIn - block.timestamp < 2 days ? s.rent / 2 : 0;
        travelCredit[s.guest] += kept;
        _free(); // bug: reentrancy cancelStay
        (bool ok, ) = s.guest.call{value: s.rent + s.damage - kept}("");
        require(ok);
        delete stays[id];
        _free(); // fix: reentrancy cancelStay
    }

    function closeStay(uint256 id, address cleaner) external {
        _hold();
        Stay storage s = stays[id];
        require(s.host == msg.sender && block.timestamp > s.checkOut);
        require(!hostBusy[msg.sender]);
        uint256 wage = s.rent / 10;
        cleaning[cleaner] += wage;
        hostBalance[s.host] += s.rent - wage;
        s.rent = 0;
        _free();
    }

    function damageBack(uint256 id) external {
        _hold();
        Stay storage s = stays[id];
        require(s.guest == msg.sender && block.timestamp > s.checkOut + 3 days);
        (bool ok, ) = s.guest.call{value: s.damage}("");
        require(ok);
        s.damage = 0;
        nights[s.guest] += 1;
        _free();
    }

    function hostPayout(address bank) external {
        require(!hostBusy[msg.sender]);
        hostBusy[msg.sender] = true; // fix: reentrancy hostPayout
        uint256 amount = hostBalance[msg.sender];
        require(amount >= 0.01 ether);
        (bool ok, ) = bank.call{value: amount}("");
        require(ok);
        hostBalance[msg.sender] = 0;
        hostBusy[msg.sender] = false;
    }

    function cashCredit() external {
        require(touchedAt[msg.sender] != block.number); // fix: reentrancy cashCredit
        touchedAt[msg.sender] = block.number;
        uint256 amount = travelCredit[msg.sender] * 80 / 100;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        travelCredit[msg.sender] = 0;
    }

    function subcontract(address helper, uint256 amount) external {
        _hold(); // fix: reentrancy cleanerPayout
        cleaning[msg.sender] -= amount;
        cleaning[helper] += amount;
        _free(); // fix: reentrancy cleanerPayout
    }

    function cleanerPayout() external {
        _hold();
        (bool ok, ) = msg.sender.call{value: cleaning[msg.sender]}("");
        require(ok);
        cleaning[msg.sender] = 0;
        _free();
    }

    function thank(address host) external payable {
        (bool ok, ) = host.call{value: msg.value}("");
        require(ok);
        nights[msg.sender] += 1;
    }
}
