pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Drops {
    struct Drop {
        IERC20 token;
        uint256 each;
        uint256 left;
    }
    Drop[] public drops;
    mapping(uint256 => mapping(address => bool)) public invited;
    function create(IERC20 token, uint256 each, address[] calldata users) external {
        require(token.transferFrom(msg.sender, address(this), each * users.length));
        for (uint256 i; i < users.length; i++) {
            invited[drops.length][users[i]] = true;
        }
        drops.push(Drop(token, each, users.length));
    }
    function claim(uint256 id) external {
        require(invited[id][msg.sender]);
        drops[id].left -= 1;
        invited[id][msg.sender] = false; // fix: reentrancy claim
        require(drops[id].token.transfer(msg.sender, drops[id].each));
        invited[id][msg.sender] = false; // bug: reentrancy claim
    }
}
