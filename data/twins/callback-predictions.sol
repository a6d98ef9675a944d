pragma solidity ^0.8.20;

contract Wagers {
    struct Book { uint256[2] stake; uint256 closes; uint8 result; }
    address public immutable referee = msg.sender;
    Book[] private books;
    mapping(uint256 => mapping(address => uint256[2])) private slips;
    mapping(uint256 => mapping(address => bool)) public paid;
    uint256 private status;
    modifier guarded() {
        require(status != 2, "guarded");
        status = 2; // fix: reentrancy collect
        _;
        status = 1;
    }
    function open(uint256 closes) external { require(msg.sender == referee); books.push().closes = closes; }
    function decide(uint256 id, uint8 result) external { require(msg.sender == referee && books[id].result == 0 && block.timestamp >= books[id].closes); books[id].result = result; }
    function back(uint256 id, uint256 side) external payable {
        require(block.timestamp < books[id].closes);
        books[id].stake[side] += msg.value;
        slips[id][msg.sender][side] += msg.value;
    }
    function collect(uint256 id) external guarded {
        Book storage b = books[id];
        require((b.result == 1 || b.result == 2) && !paid[id][msg.sender]);
        uint256 side = b.result - 1;
        uint256 win = slips[id][msg.sender][side] * (b.stake[0] + b.stake[1]) / b.stake[side];
        (bool ok, ) = msg.sender.call{value: win}("");
        require(ok);
        paid[id][msg.sender] = true;
    }
    function voided(uint256[] calldata ids) external {
        for (uint256 k; k < ids.length; ++k) {
            require(books[ids[k]].result == 3);
            uint256[2] memory s = slips[ids[k]][msg.sender];
            delete slips[ids[k]][msg.sender]; // fix: reentrancy voided
            (bool ok, ) = msg.sender.call{value: s[0] + s[1]}("");
            require(ok);
            delete slips[ids[k]][msg.sender]; // bug: reentrancy voided
        }
    }
}
