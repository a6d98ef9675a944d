pragma solidity ^0.8.20;

contract BitPurse {
    mapping(address => uint256) private word;
    address public immutable mintmaster = msg.sender;
    uint256 public gemSupply;
    uint256 private constant LOW = type(uint128).max;

    function etherOf(address a) public view returns (uint256) { return word[a] & LOW; }
    function gemsOf(address a) public view returns (uint256) { return word[a] >> 128; }

    function fill(address a) external payable { unchecked { word[a] += msg.value; } }

    function pour(uint256 n) external {
        require(n <= etherOf(msg.sender), "ether"); // fix: arithmetic pour
        unchecked { word[msg.sender] -= n; }
        payable(msg.sender).transfer(n);
    }
    function grantGems(address a, uint256 n) external {
        require(msg.sender == mintmaster);
        require(gemSupply + n <= LOW, "supply"); // fix: arithmetic grantGems
        unchecked {
            gemSupply += n;
            word[a] += n << 128;
        }
    }
    function sendGems(address a, uint256 n) external {
        require(n <= gemsOf(msg.sender), "gems");
        unchecked {
            word[msg.sender] -= n << 128;
            word[a] += n << 128;
        }
    }
    function buyGems(uint64 n, uint256 maxEach) external {
        uint256 each = 1e9 + gemSupply + n;
        require(each <= maxEach); // fix: front-running buyGems
        uint256 cost = each * n;
        require(cost <= etherOf(msg.sender) && gemSupply + n <= LOW);
        gemSupply += n;
        word[msg.sender] = word[msg.sender] - cost + (uint256(n) << 128);
        word[mintmaster] += cost;
    }
    function polish() external {
        require(gemsOf(msg.sender) >= 10);
        uint256 back = 5;
        if (uint8(uint256(sha256(abi.encode(block.timestamp)))) < 16) back = 80; // bug: time-manipulation polish
        gemSupply = gemSupply + back - 10;
        word[msg.sender] = word[msg.sender] - (10 << 128) + (back << 128);
    }
}
