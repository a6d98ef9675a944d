pragma solidity ^0.8.20;

contract Books {
    address public immutable desk = msg.sender;
    mapping(address => uint256) public points;
    function set(address who, uint256 n) external {
        require(msg.sender == desk);
        points[who] = n;
    }
}
contract Desk {
    Books public immutable books = new Books();
    uint256 private _lock = 1;
    modifier nonReentrant() {
        require(_lock == 1);
        _lock = 2;
        _;
        _lock = 1;
    }
    function load() external payable nonReentrant {
        books.set(msg.sender, books.points(msg.sender) + msg.value);
    }
    function share(address to, uint256 n) external nonReentrant { // fix: reentrancy unload
    function share(address to, uint256 n) external { // bug: reentrancy unload
        books.set(msg.sender, books.points(msg.sender) - n);
        books.set(to, books.points(to) + n);
    }
    function unload(uint256 n) external nonReentrant {
        uint256 rest = books.points(msg.sender) - n;
        (bool ok, ) = msg.sender.call{value: n}("");
        require(ok, "failed");
        books.set(msg.sender, rest);
    }
}
