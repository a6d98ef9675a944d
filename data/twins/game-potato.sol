pragma solidity ^0.8.20;

interface IOracleSeed { function seedFor(uint256 round) external view returns (bytes32); }

contract HotPotato {
    IOracleSeed immutable seeds;
    address public holder;
    uint256 public price = 0.01 ether;
    uint256 public round;
    uint256 public fuse;
    uint256 public ashes;
    mapping(uint256 => address[]) public touched;
    mapping(address => uint256) public vault;

    constructor(IOracleSeed s) { seeds = s; holder = msg.sender; fuse = block.timestamp + 1 days; }

    function grab() external payable {
        require(msg.value == price && block.timestamp < fuse);
        address prior = holder;
        uint256 toPrior = msg.value * 95 / 100;
        ashes += msg.value - toPrior;
        holder = msg.sender;
        price = price * 12 / 10;
        _credit(prior, toPrior); // fix: denial-of-service grab
        _wire(prior, toPrior); // bug: denial-of-service grab
    }
    function cheer() external payable {
        require(msg.value == 1e14 && block.timestamp < fuse);
        ashes += msg.value;
        touched[round].push(msg.sender);
    }
    function explode() external {
        require(block.timestamp >= fuse);
        address[] storage crowd = touched[round];
        bytes32 entropy = seeds.seedFor(round); // fix: time-manipulation explode
        bytes32 entropy = keccak256(abi.encode(blockhash(block.number - 1), block.timestamp)); // bug: time-manipulation explode
        require(entropy != 0);
        uint256 pot = ashes;
        ashes = 0;
        _credit(crowd.length == 0 ? holder : crowd[uint256(entropy) % crowd.length], pot);
        round++;
        price = 0.01 ether;
        fuse = block.timestamp + 1 days;
    }
    function stoke(uint256 n) external { vault[msg.sender] -= n; ashes += n; }

    function splitOut(address a, uint256 x, address b, uint256 y) external {
        uint256 both;
        unchecked { both = x + y; }
        require(both >= x, "wrap"); // fix: arithmetic splitOut
        vault[msg.sender] -= both;
        _credit(a, x);
        _credit(b, y);
    }
    function exit(uint256 n) external {
        vault[msg.sender] -= n;
        _wire(msg.sender, n);
    }
    function _credit(address a, uint256 n) internal { vault[a] += n; }
    function _wire(address a, uint256 n) internal {
        (bool ok, ) = a.call{value: n}("");
        require(ok, "wire");
    }
}
